#pragma once

#include "core/base/problem.h"
#include "core/market/symbol.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QLineEdit;

namespace gb::ui {

/// The part of a symbol's specification that its bars do not settle.
class SpecForm : public QWidget {
    Q_OBJECT

public:
    SpecForm();

    /// With none, it is empty and disabled.
    void showSpec(const std::optional<SymbolSpec>& spec);
    [[nodiscard]] Result<SymbolSpec> typedSpec() const;

signals:
    void edited();
    void entered();

private:
    QLineEdit* addEdit(const char* name, const QString& label);

    SymbolSpec spec_;
    QLineEdit* contractSize_;
    QLineEdit* pipSize_;
    QLineEdit* lotStep_;
    QLineEdit* leastLot_;
    QLineEdit* stopsLevel_;
    QLineEdit* currency_;
    QComboBox* tripleSwap_;
};

} // namespace gb::ui
