#pragma once

#include <QLineEdit>

#include <functional>
#include <optional>

namespace gb::ui {

/// The field that covers a phase of the graph while it is renamed. Enter or leaving renames, and Escape gives it up.
class PhaseNameBox : public QLineEdit {
public:
    /// False if the name is refused.
    using Rename = std::function<bool(const std::string& from, const std::string& to)>;

    PhaseNameBox(QWidget* graph, Rename rename);

    /// `node` is in the graph widget's pixels.
    void open(const std::string& phase, const QRect& node);
    /// False if the name is refused, and the box stays open.
    bool finish();
    void dismiss();

    /// Nothing while it is closed.
    [[nodiscard]] const std::optional<std::string>& phase() const { return phase_; }
    /// What is typed and has not been accepted; empty for none.
    [[nodiscard]] QString nameNotEntered() const;

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Rename rename_;
    std::optional<std::string> phase_;
};

} // namespace gb::ui
