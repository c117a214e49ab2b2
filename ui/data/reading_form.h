#pragma once

#include "core/workspace/history/inspection.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;
class QTableWidget;

namespace gb::ui {

/// What the user can say of how price files are to be read. Each field is named by its command-line flag, because the
/// readers' remedies name that.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    ReadingForm();

    [[nodiscard]] static QStringList flags();
    /// Without files.
    [[nodiscard]] Result<workspace::DataRequest> request() const;
    /// The file's first rows under a choice for each column.
    void showRows(const workspace::FileStart& start);
    void focusField(const QString& flag);

signals:
    void changed();

private:
    struct Choice {
        QString label;
        const char* word = "";
    };

    void addField(const char* flag, const QString& label, QWidget* editor);
    QLineEdit* addEdit(const char* flag, const QString& label, const QString& whenEmpty);
    void addChoice(const char* flag, const QString& label, const std::vector<Choice>& choices);
    [[nodiscard]] static QComboBox* makePicker(const std::vector<Choice>& choices);
    [[nodiscard]] std::string typed(const char* flag) const;
    void chooseRole(const QComboBox* picker);

    QGridLayout* grid_;
    QTableWidget* rows_;
    int fieldCount_ = 0;
    QList<QComboBox*> roles_;
    std::string columns_; ///< Empty until the user corrects one.
};

} // namespace gb::ui
