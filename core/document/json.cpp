#include "core/document/json.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json_errors.h"

#include <nlohmann/json.hpp>

#include <set>

namespace gb::document {
namespace {

using Kind = Node::Kind;

/// Builds the tree from nlohmann's events. They carry no places, but the parser has checked each token by the time it
/// reports it, so finding the token again in the text is simple.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::string_view source, Findings& findings) : source_(source), findings_(findings) {}

    Node takeRoot() { return std::move(root_); }

    bool null() override { return plain(Kind::Null, 0); }
    bool boolean(bool value) override { return plain(Kind::Bool, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return plain(Kind::Number, static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return plain(Kind::Number, static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return plain(Kind::Number, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(string_t& value) override {
        add(Kind::String).text = std::move(value);
        return true;
    }

    bool key(string_t& value) override {
        keySpan_ = nextToken();
        key_ = std::move(value);
        if (!open_.back().keys.insert(key_).second) {
            findings_.error(codes::badValue, keySpan_,
                            Text::tr("The key {0} appears twice in this object.", inQuotes(key_)),
                            Text::tr("Remove or rename one of them."));
        }
        if (open_.back().node->children.size() >= mostKeys) {
            findings_.error(codes::badValue, keySpan_,
                            Text::tr("This object has more keys than the limit of {0}.", grouped(mostKeys)),
                            Text::tr("Remove some of them."));
            return false;
        }
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*error*/) override {
        const char closer = open_.empty() ? '\0' : open_.back().node->is(Kind::Object) ? '}' : ']';
        explainJsonError({source_, at_, std::min(bytesRead - 1, source_.size()), closer, keySpan_.end != 0}, findings_);
        return false;
    }

private:
    struct OpenNode {
        Node* node;
        std::set<std::string> keys;
    };

    Span nextToken() {
        const std::size_t begin = source_.find_first_not_of(" \t\r\n,:", at_);
        at_ = begin + 1;
        if (source_[begin] == '"') {
            for (; source_[at_] != '"'; ++at_) {
                at_ += source_[at_] == '\\' ? 1 : 0;
            }
            ++at_;
        } else if (const char first = source_[begin]; first == 't' || first == 'n' || first == 'f') {
            at_ = begin + (first == 'f' ? 5 : 4);
        } else if (first == '-' || (first >= '0' && first <= '9')) {
            at_ = std::min(source_.find_first_not_of("0123456789+-.eE", begin), source_.size());
        }
        return {begin, at_};
    }

    Node& add(Kind kind) {
        Node& node = open_.empty() ? root_ : open_.back().node->children.emplace_back();
        node.kind = kind;
        node.span = nextToken();
        node.key = std::exchange(key_, {});
        node.keySpan = std::exchange(keySpan_, {});
        return node;
    }

    bool plain(Kind kind, double number) {
        Node& node = add(kind);
        node.number = number;
        node.text = source_.substr(node.span.begin, node.span.end - node.span.begin);
        return true;
    }

    bool open(Kind kind) {
        Node& node = add(kind);
        if (open_.size() == mostLevels) {
            findings_.error(codes::badValue, node.span,
                            Text::tr("This is nested deeper than the limit of {0} levels.", mostLevels),
                            Text::tr("Flatten it."));
            return false;
        }
        open_.push_back({&node, {}});
        return true;
    }

    bool close() {
        open_.back().node->span.end = nextToken().end;
        open_.pop_back();
        return true;
    }

    std::string_view source_;
    Findings& findings_;
    std::size_t at_ = 0;
    Node root_;
    std::vector<OpenNode> open_;
    std::string key_;
    Span keySpan_;
};

bool isContainer(const Node& node) {
    return node.is(Kind::Object) || node.is(Kind::Array);
}

void write(const Node& node, std::size_t level, std::string& out) {
    if (!isContainer(node)) {
        out += node.is(Kind::String) ? jsonString(node.text) : node.text;
        return;
    }
    const bool isObject = node.is(Kind::Object);
    // A rule or a list of timeframes reads best on one line.
    const bool oneLine = node.children.empty() || (level > 0 && std::ranges::none_of(node.children, isContainer));
    const auto lineAt = [&](std::size_t depth) { return oneLine ? std::string() : "\n" + std::string(2 * depth, ' '); };
    out += isObject ? '{' : '[';
    for (const Node& child : node.children) {
        out += &child == &node.children.front() ? "" : oneLine ? ", " : ",";
        out += lineAt(level + 1) + (isObject ? jsonString(child.key) + ": " : "");
        write(child, level + 1, out);
    }
    out += lineAt(level) + (isObject ? '}' : ']');
}

} // namespace

bool readJson(Document& document, Findings& findings) {
    const std::string& source = document.source();
    if (source.size() > mostBytes) {
        findings.error(codes::badValue, {}, Text::tr("The text is larger than the limit of {0} MB.", mostBytes >> 20U),
                       Text::tr("Shorten it."));
        return false;
    }
    // The parser would take a zero byte for the end of the text, and skip a byte-order mark that spans must count.
    if (const std::size_t at = source.starts_with("\xEF\xBB\xBF") ? 0 : source.find('\0'); at != std::string::npos) {
        findings.error(codes::syntax, {at, at + 1}, Text::tr("There is an invisible character here."),
                       Text::tr("Remove it, or save the file as UTF-8."));
        return false;
    }
    TreeBuilder builder(source, findings);
    if (!nlohmann::json::sax_parse(source, &builder)) {
        return false;
    }
    document.setRoot(builder.takeRoot());
    return true;
}

std::string writeJson(const Node& root) {
    std::string text;
    write(root, 0, text);
    return text + "\n";
}

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace gb::document
