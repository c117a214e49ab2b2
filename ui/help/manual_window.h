#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace gb::ui {

class ManualPage;

/// The manual, in a window of its own: its contents, a search and a page.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    void restyle();

private:
    void listPages();
    void search();

    QLineEdit* search_;
    QListWidget* contents_;
    ManualPage* page_;
};

} // namespace gb::ui
