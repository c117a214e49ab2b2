#pragma once

#include "core/base/problem.h"
#include "ui/widgets/sheet.h"

#include <QFrame>
#include <QLabel>

namespace gb::ui {

/// A strip across the top of a view for an error or a notice. It is as tall as its text, up to a limit.
class Banner : public QFrame {
    Q_OBJECT

public:
    /// `tone` is `Down` or `Warning`, and `links` are as for a page.
    Banner(const char* name, Tone tone, QStringList links);

    /// With no sentences, it hides.
    void showSentences(const QStringList& sentences);
    /// Under `summary`: the file and place, the cause and the remedy of each problem.
    void showProblem(const QString& summary, const Problem& problem);
    /// For a change of theme.
    void restyle();

signals:
    void linkClicked(const QString& word);

private:
    QStringList links_;
    QString summary_;
    QStringList sentences_;
    Tone tone_;
    QLabel* sign_;
    Sheet* sheet_;
};

} // namespace gb::ui
