#include "core/document/finding.h"

#include <algorithm>

namespace gb::document {

void Findings::error(std::string_view code, Span span, std::string cause, std::string remedy,
                     std::optional<std::string> replacement) {
    if (!full()) {
        ++errors_;
        all_.push_back({Severity::Error, code, span, std::move(cause), std::move(remedy), std::move(replacement)});
    }
}

void Findings::warn(std::string_view code, Span span, std::string cause, std::string remedy,
                    std::optional<std::string> replacement) {
    if (all_.size() - errors_ < mostOfEachSeverity) {
        all_.push_back({Severity::Warning, code, span, std::move(cause), std::move(remedy), std::move(replacement)});
    }
}

bool Findings::suggests(std::string_view replacement) const {
    return std::ranges::any_of(all_, [&](const Finding& finding) { return finding.replacement == replacement; });
}

std::vector<Finding> Findings::placed(const Document& document) const {
    std::vector<Finding> findings = all_;
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return finding.span.begin; });
    for (Finding& finding : findings) {
        finding.pointer = document.pointerTo(finding.span);
        finding.start = document.locate(finding.span.begin);
        finding.end = document.locate(finding.span.end);
    }
    return findings;
}

std::optional<Problem> errorsAsProblem(const std::vector<Finding>& findings, const std::string& file) {
    std::optional<Problem> first;
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Error) {
            Problem problem{file, finding.start.line, finding.start.column, finding.cause, finding.remedy};
            if (first) {
                first->others.push_back(std::move(problem));
            } else {
                first = std::move(problem);
            }
        }
    }
    return first;
}

} // namespace gb::document
