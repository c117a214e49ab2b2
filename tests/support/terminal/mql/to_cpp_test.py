import unittest

from to_cpp import Rejected, check_line, rewrite_line


class ToCppTest(unittest.TestCase):
    def test_rewrites_code_and_leaves_text_alone(self) -> None:
        self.assertEqual(
            rewrite_line('ulong F(const uchar &a[]) { return G("long \\" b[]", \'\\"\'); } // long'),
            'uint64_t F(const Array<uchar> &a) { return G(string(u"long \\" b[]"), \'\\"\'); } // long',
        )

    def test_rejects_what_only_cpp_would_compile(self) -> None:
        for line in [
            "    auto x = 1;",
            "    int *p = 0;",
            "    Send(&request);",
            "    std::sort(a);",
            "    for (int x : items) {",
            "    Each([](int x) {});",
            "    int &same = x;",
            "void F(MqlTick tick) {",
            "void F(uchar bytes[]) {",
            "void F(const string &text) {",
            "    F(i++, i);",
            "    long big = 1LL;",
            "    int color = 0;",
            '    Print("é");',
            "    g_later = 1;",
        ]:
            with self.subTest(line), self.assertRaises(Rejected):
                check_line(line, set())

    def test_takes_those_words_in_strings_and_comments(self) -> None:
        declared: set[str] = set()
        check_line('string g_text = "auto :: ->"; // new class', declared)
        self.assertEqual(declared, {"g_text"})


if __name__ == "__main__":
    unittest.main()
