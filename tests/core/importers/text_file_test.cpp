#include "core/importers/text_file.h"
#include "core/importers/text_stream.h"
#include "tests/core/importers/scratch_files.h"
#include "tests/support/mishaps.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace gb;
using namespace gb::importers;

class TextFileTest : public QObject {
    Q_OBJECT

    test::ScratchFiles files_;
    const std::string text_ = "{\"name\": \"Zürich € 📈\"}\r\n";

    [[nodiscard]] std::vector<std::string> encodings() const {
        return {text_,
                "\xEF\xBB\xBF" + text_,
                test::asUtf16(text_, false, true),
                test::asUtf16(text_, true, true),
                test::asUtf16(text_, false, false),
                test::asUtf16(text_, true, false)};
    }

private slots:
    void readsEveryEncodingFromANonAsciiPath() {
        for (const std::string& bytes : encodings()) {
            QCOMPARE(readTextFile(files_.write(bytes, "Übung 金.json"), 100).value(), text_);
        }
        QCOMPARE(readTextFile(files_.write("Z\xFCrich \x80 \x93x\x94"), 100).value(), "Zürich € “x”");
        QCOMPARE(readTextFile(files_.write(""), 100).value(), "");
    }

    void blocksMaySplitAnyCharacter() {
        QVERIFY(rc::check([this] {
            auto stream = TextStream::open(files_.write(*rc::gen::elementOf(encodings())));
            std::string text;
            RC_ASSERT(stream->appendBlock(text, 8).has_value());
            while (!stream->atEnd()) {
                RC_ASSERT(stream->appendBlock(text, *rc::gen::inRange<std::size_t>(1, 6)).has_value());
            }
            RC_ASSERT(text == text_);
        }));
    }

    void readsAResource() {
        VERIFY_CONTAINS(readTextFile(":/importers/CMakeLists.txt", 9999).value(), "glassbox_test");
    }

    void saysWhyAFileCannotBeRead() {
        const auto cause = [](const std::string& path) { return readTextFile(path, 20).error().describe(); };
        VERIFY_CONTAINS(cause(files_.folder()), "is a folder");
        VERIFY_CONTAINS(cause(files_.folder() + "/absent.json"), "absent.json: There is no such file");
        VERIFY_CONTAINS(cause(files_.write(std::string(21, 'a'))), "21 bytes, and the limit is 20 bytes");
        VERIFY_CONTAINS(cause(files_.write(std::string("\x89PNG\0\0\0\rIHDR", 12))), "binary");
        VERIFY_CONTAINS(cause(files_.write("PK\x03\x04")), "workbook");
        VERIFY_CONTAINS(cause(files_.write(test::asUtf16("abc", false, true).substr(0, 7))), "cut short");
    }

    void saysThatAFileIsNotReadable() {
        const QString path = QString::fromStdString(files_.write("a", "locked.json"));
        QVERIFY(QFile::setPermissions(path, {}) || test::onWindows);
        if (QFile(path).open(QIODevice::ReadOnly)) {
            QSKIP("This user may read every file");
        }
        VERIFY_CONTAINS(readTextFile(path.toStdString(), 20).error().cause, "cannot be read");
    }
};

GLASSBOX_TEST(TextFileTest)
#include "text_file_test.moc"
