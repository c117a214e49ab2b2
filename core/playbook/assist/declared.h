#pragma once

#include "core/document/document.h"
#include "core/expr/names.h"
#include "core/indicators/catalog.h"

namespace gb::playbook::assist {

/// The names that a playbook declares, however faulty the rest of it is.
struct Declared {
    struct Name {
        std::string name;
        std::string meaning;
        const indicators::IndicatorSpec* spec = nullptr; ///< For an indicator that is in the catalog.
    };

    explicit Declared(const document::Node& root);

    std::vector<Name> indicators;
    std::vector<Name> variables;
    std::vector<Name> phases;
    std::string start;           ///< The first phase.
    expr::Vocabulary vocabulary; ///< Enough for the lexer, and the constants.
};

/// Such as `RSI 14 on H1`, for an item of `indicators`.
std::string describeIndicator(const document::Node& declaration);

} // namespace gb::playbook::assist
