#include "core/document/yaml.h"

#include "core/base/strings.h"
#include "core/base/text.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

namespace gb::document {
namespace {

constexpr std::string_view yamlSpaces = " \t\r\n";
/// Aliases of aliases multiply, so the size of the text is no limit.
constexpr std::size_t mostYamlValues = 10'000;

/// The parser can be stopped only by an exception.
struct YamlRefusal : std::exception {
    YamlRefusal(Span where, std::string why, std::string mend)
        : span(where), cause(std::move(why)), remedy(std::move(mend)) {}

    Span span;
    std::string cause;
    std::string remedy;
};

/// Builds the tree from yaml-cpp's events. They tell only where a value starts, so its end is found here.
class YamlTree final : public YAML::EventHandler {
public:
    YamlTree(std::string_view source, Findings& findings) : source_(source), findings_(findings) {}

    Node takeRoot() { return std::exchange(root_, {}); }
    /// The last bracket that is still open, if any.
    [[nodiscard]] std::optional<Span> openBracket() const {
        const auto found = std::ranges::find_if(open_.rbegin(), open_.rend(), &OpenNode::bracketed);
        return found == open_.rend() ? std::nullopt
                                     : std::optional(Span{found->node.span.begin, found->node.span.begin + 1});
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // The mark of a value that is left out is that of whatever follows it.
        const std::size_t start = contentAt(mark);
        const std::size_t end = std::min(source_.find_first_of(" \t\r\n,]}", start), source_.size());
        const std::string_view word = source_.substr(start, end - start);
        if (word == "~" || sameIgnoringCase(word, "null")) {
            add({.text = std::string(word), .span = {start, end}}, anchor);
            return;
        }
        const std::size_t sign = afterFiller(readUntil_);
        const std::size_t at = sign < start && (source_[sign] == ':' || source_[sign] == '-') ? sign + 1 : readUntil_;
        add({.span = {at, at}}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto start = static_cast<std::size_t>(mark.pos);
        const Span span{start, std::min(source_.find_first_of(" \t\r\n,]}", start), source_.size())};
        const auto anchored = anchors_.find(anchor);
        if (anchored == anchors_.end()) {
            throw YamlRefusal(span, Text::tr("This alias stands for a value that holds it."),
                              Text::tr("Write the value out."));
        }
        Node copy = anchored->second;
        moveTo(copy, span, open_.size());
        add(std::move(copy), YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        const std::size_t start = contentAt(mark);
        add({.kind = Node::Kind::String, .text = value, .span = {start, scalarEnd(start, value)}}, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Kind::Array, mark, anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Kind::Object, mark, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        Node node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        bool bracketed = false;
        std::optional<Node> key; ///< That awaits its value.
    };

    /// Past spaces, commas and comments.
    [[nodiscard]] std::size_t afterFiller(std::size_t at) const {
        while ((at = source_.find_first_not_of(" \t\r\n,", at)) < source_.size() && source_[at] == '#') {
            at = source_.find('\n', at);
        }
        return std::min(at, source_.size());
    }

    /// Past an anchor and a tag.
    [[nodiscard]] std::size_t contentAt(const YAML::Mark& mark) const {
        std::size_t at = std::min(static_cast<std::size_t>(mark.pos), source_.size());
        while (at < source_.size() && (source_[at] == '&' || source_[at] == '!')) {
            at = afterFiller(source_.find_first_of(yamlSpaces, at));
        }
        return at;
    }

    [[nodiscard]] std::size_t quotedEnd(std::size_t start) const {
        const char quote = source_[start];
        for (std::size_t at = start + 1; at < source_.size(); ++at) {
            if (quote == '"' ? source_[at] == '\\' : source_.substr(at, 2) == "''") {
                ++at;
            } else if (source_[at] == quote) {
                return at + 1;
            }
        }
        throw YamlRefusal({start, start + 1}, Text::tr("This quote is never closed."),
                          Text::tr("Add the closing quote."));
    }

    [[nodiscard]] std::size_t scalarEnd(std::size_t start, std::string_view value) const {
        const std::string_view rest = source_.substr(start);
        if (rest.starts_with('"') || rest.starts_with('\'')) {
            return quotedEnd(start);
        }
        std::size_t at = start;
        if (rest.starts_with('|') || rest.starts_with('>')) {
            at = std::min(source_.find_first_of("\r\n", start), source_.size());
        }
        // Folding changes only spaces and line breaks.
        for (const char each : value) {
            if (yamlSpaces.find(each) == std::string_view::npos) {
                at = std::min(source_.find_first_not_of(yamlSpaces, at), source_.size() - 1) + 1;
            }
        }
        return at;
    }

    void count(Span span, std::size_t depth) {
        if (++values_ > mostYamlValues || depth > mostLevels) {
            throw YamlRefusal(span,
                              Text::tr("The file passes the limit of {0} values or {1} levels here.",
                                       grouped(mostYamlValues), mostLevels),
                              Text::tr("Check that it is the right file."));
        }
    }

    void moveTo(Node& node, Span span, std::size_t depth) {
        count(span, depth);
        node.span = span;
        for (Node& child : node.children) {
            child.keySpan = node.is(Node::Kind::Object) ? span : Span{};
            moveTo(child, span, depth + 1);
        }
    }

    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        const std::size_t start = contentAt(mark);
        count({start, start}, open_.size() + 1);
        // A lone pair in a list, as in [a: 1], has no brackets of its own.
        const bool bracketed = style == YAML::EmitterStyle::Flow &&
                               source_.substr(start).starts_with(kind == Node::Kind::Array ? '[' : '{');
        open_.push_back({{.kind = kind, .span = {start, start}}, anchor, bracketed});
        readUntil_ = bracketed ? start + 1 : start;
    }

    void close() {
        OpenNode closed = std::move(open_.back());
        open_.pop_back();
        Span& span = closed.node.span;
        span.end = closed.bracketed ? std::min(afterFiller(readUntil_) + 1, source_.size()) : readUntil_;
        if (!closed.bracketed && !closed.node.children.empty()) {
            span.begin = std::min(span.begin, closed.node.children.front().anchor().begin);
        }
        add(std::move(closed.node), closed.anchor);
    }

    void add(Node node, YAML::anchor_t anchor) {
        count(node.span, open_.size());
        readUntil_ = node.span.end;
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = node;
        }
        if (open_.empty()) {
            root_ = std::move(node);
            return;
        }
        OpenNode& parent = open_.back();
        if (parent.node.is(Node::Kind::Array)) {
            parent.node.children.push_back(std::move(node));
        } else if (!parent.key) {
            parent.key = std::move(node);
        } else {
            node.key = lowered(parent.key->text);
            node.keySpan = parent.key->span;
            parent.key.reset();
            if (parent.node.find(node.key) != nullptr) {
                findings_.error(codes::badValue, node.keySpan,
                                Text::tr("The key {0} appears twice here.", inQuotes(node.key)),
                                Text::tr("Remove one of them."));
            }
            parent.node.children.push_back(std::move(node));
        }
    }

    std::string_view source_;
    Findings& findings_;
    Node root_;
    std::vector<OpenNode> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    std::size_t readUntil_ = 0;
    std::size_t values_ = 0;
};

/// What yaml-cpp would misread without a word.
void refuseStrayCharacters(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (static_cast<unsigned char>(text[at]) < ' ' && yamlSpaces.find(text[at]) == std::string_view::npos) {
            throw YamlRefusal({at, at + 1}, Text::tr("There is a control character here."),
                              Text::tr("Remove it, and save the file as plain text."));
        }
        if (text[at] == '\t' && (at == 0 || text[at - 1] == '\n')) {
            const std::size_t word = text.find_first_not_of(" \t", at);
            if (word != std::string_view::npos && std::string_view("#\r\n").find(text[word]) == std::string::npos) {
                throw YamlRefusal({at, word}, Text::tr("This line is indented with a tab, which YAML does not allow."),
                                  Text::tr("Indent it with spaces."));
            }
        }
    }
}

/// The line at fault, without its indentation.
Span yamlLineAt(std::string_view text, std::size_t at) {
    at = std::min(at, text.find_last_not_of(yamlSpaces));
    const std::size_t begin = text.find_first_not_of(' ', text.substr(0, at).rfind('\n') + 1);
    return {std::min(begin, at), std::min(text.find_first_of("\r\n", at), text.size())};
}

void explainYamlError(const YAML::Exception& error, std::string_view text, const YamlTree& tree, Findings& findings) {
    if (const auto bracket = tree.openBracket()) {
        findings.error(codes::syntax, *bracket, Text::tr("This bracket is not closed, or a comma is missing in it."),
                       Text::tr("Write a list as [a, b]."));
        return;
    }
    const std::size_t at = std::min(static_cast<std::size_t>(std::max(error.mark.pos, 0)), text.size());
    findings.error(codes::syntax, yamlLineAt(text, at), Text::tr("This is not valid YAML ({0}).", printable(error.msg)),
                   Text::tr("Check this line and the one before: keys of one section are indented alike, each has a "
                            "colon and a space after it, and quotes are closed."));
}

} // namespace

bool readYaml(Document& document, Findings& findings) {
    std::string text = document.source();
    for (std::size_t at = 0; at < text.size(); ++at) {
        text[at] = text[at] == '\r' && text[at + 1] != '\n' ? '\n' : text[at];
    }
    YamlTree tree(text, findings);
    try {
        refuseStrayCharacters(text);
        std::istringstream stream(text);
        YAML::Parser parser(stream);
        parser.HandleNextDocument(tree);
        Node root = tree.takeRoot();
        if (parser.HandleNextDocument(tree)) {
            if (const Node more = tree.takeRoot(); !more.is(Node::Kind::Null) || parser) {
                throw YamlRefusal(yamlLineAt(text, more.span.begin), Text::tr("A second document starts here."),
                                  Text::tr("Remove the --- above it, or mend its indentation."));
            }
        }
        document.setRoot(std::move(root));
        return true;
    } catch (const YamlRefusal& refusal) {
        findings.error(codes::syntax, refusal.span, refusal.cause, refusal.remedy);
    } catch (const YAML::Exception& error) {
        explainYamlError(error, text, tree, findings);
    }
    return false;
}

} // namespace gb::document
