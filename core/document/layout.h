#pragma once

#include "core/document/document.h"

namespace gb::document {

/// How a JSON text is laid out, so that what is added to it can look the same. It must not outlive the document.
class Layout {
public:
    explicit Layout(const Document& document);

    [[nodiscard]] bool hasLines() const { return spansLines(document_.root().span); }
    [[nodiscard]] bool spansLines(Span span) const;
    /// A line end, and the indentation of the line that holds `offset`.
    [[nodiscard]] std::string breakAt(std::size_t offset) const;
    [[nodiscard]] const std::string& indentStep() const { return indentStep_; }
    [[nodiscard]] const std::string& colon() const { return colon_; }
    [[nodiscard]] std::string comma() const { return colon_ == ":" ? "," : ", "; }

    /// `lineBreak` is that of the line on which the value will start; empty keeps all of it on that line.
    [[nodiscard]] std::string write(const Node& value, const std::string& lineBreak) const;

private:
    void countSpread(const Node& node);
    [[nodiscard]] bool fitsOneLine(const Node& value) const;

    const Document& document_;
    std::string lineEnd_ = "\n";
    std::string indentStep_ = "  ";
    std::string colon_ = ": ";
    int spreadObjects_ = 0; ///< Of those with only plain values: how many more take several lines than take one.
    int spreadArrays_ = 0;
};

/// 0 for a plain value, 1 for an object or array of plain values, and so on.
std::size_t depthOf(const Node& node);

} // namespace gb::document
