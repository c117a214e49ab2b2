#pragma once

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QTabBar>
#include <QTest>
#include <QTextEdit>

#include <stdexcept>

namespace gb::test {

/// Works the inspector as a user would. Controls go by the names that `ui::Inspector` describes, and one that is not in
/// sight throws.
class FormDriver {
public:
    enum Tab : std::uint8_t { Playbook, Phases, Indicators, Variables, Risk };

    /// `root` is the inspector, or a window that holds it.
    explicit FormDriver(QWidget& root) : root_(root) {}

    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const {
        QCoreApplication::processEvents();
        auto* widget = root_.findChild<Widget*>(name);
        if (widget == nullptr || !widget->isVisible()) {
            throw std::runtime_error("The form shows no " + name.toStdString());
        }
        return widget;
    }

    [[nodiscard]] QString text(const QString& name) const { return find<QTextEdit>(name)->toPlainText(); }

    void open(Tab tab) const {
        auto* tabs = find<QTabBar>(QStringLiteral("inspectorTabs"));
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    }

    /// Types over a field's text, and stays in it.
    QTextEdit* type(const QString& name, const QString& text) const {
        auto* field = find<QTextEdit>(name);
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        text.isEmpty() ? QTest::keyClick(field, Qt::Key_Delete) : QTest::keyClicks(field, text);
        return field;
    }

    /// The same, ended by Enter.
    void enter(const QString& name, const QString& text) const {
        QTextEdit* field = type(name, text);
        if (const auto* list = field->findChild<QWidget*>(QStringLiteral("suggestions")); list && list->isVisible()) {
            QTest::keyClick(field, Qt::Key_Escape);
        }
        QTest::keyClick(field, Qt::Key_Return);
    }

    /// `value` is as the playbook spells it.
    void pick(const QString& name, const QString& value) const {
        auto* picker = find<QComboBox>(name);
        const int index = picker->findData(value);
        if (index < 0) {
            throw std::runtime_error(name.toStdString() + " does not offer " + value.toStdString());
        }
        picker->showPopup();
        picker->view()->setCurrentIndex(picker->model()->index(index, 0));
        QTest::keyClick(picker->view(), Qt::Key_Return);
    }

    /// A button, a check box or a menu's item.
    void press(const QString& name) const {
        if (auto* action = root_.findChild<QAction*>(name)) {
            action->trigger();
        } else {
            auto* button = find<QAbstractButton>(name);
            QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(7, button->height() / 2));
        }
    }

private:
    QWidget& root_;
};

} // namespace gb::test
