#pragma once

#include <QTextBrowser>

namespace gb::ui {

/// The folder of the manual's Markdown pages, which are built into the program.
inline constexpr QLatin1String manualFolder(":/docs/");

/// The text of one of them, such as `live.md`; empty if there is none.
QString manualText(const QString& file);

/// Shows one page of the manual, and follows its links.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    /// As a link names it: `live.md#arming`, or `#arming` on the same page. False if the page or heading is not there.
    bool open(const QUrl& link);
    void goBack();
    /// Marks every occurrence and scrolls to the first.
    void mark(const QString& words);
    void restyle();

    [[nodiscard]] const QString& file() const { return file_; }

signals:
    void opened(const QString& file, bool canGoBack);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Place {
        QString file;
        int scrolled = 0;
    };

    void load(const QString& file);
    void fitPictures();
    bool scrollToHeading(const QString& anchor);

    QString file_;
    std::vector<Place> earlier_;
};

} // namespace gb::ui
