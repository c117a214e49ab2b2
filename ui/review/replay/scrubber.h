#pragma once

#include "ui/review/replay/run_cursor.h"

#include <QSlider>

namespace gb::ui {

/// A slider over a run's ticks, with its trades marked below and its bookmarks above.
class Scrubber : public QSlider {
    Q_OBJECT

public:
    explicit Scrubber(RunCursor& cursor);

    void setBookmarks(std::vector<engine::Tick> ticks);

    [[nodiscard]] QSize sizeHint() const override { return {240, 26}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {70, 26}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The trades that opened within a few pixels of each other.
    struct Mark {
        Cents profit = 0;
        UtcSeconds lastExit = 0;
    };

    void gatherMarks();
    [[nodiscard]] double xOf(engine::Tick tick) const;

    RunCursor& cursor_;
    std::map<int, Mark> marks_; ///< By pixel.
    std::vector<engine::Tick> bookmarks_;
};

} // namespace gb::ui
