#pragma once

#include "core/research/conversation/transcript.h"

#include <QListWidget>

namespace gb::ui {

/// Draws a stretch of a run's conversation: each tick's messages under its time, and the quiet ticks folded.
class ConversationList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        enum class Kind : std::uint8_t { Heading, Message, Fold, Earlier, Later };

        Kind kind = Kind::Heading;
        research::TickSpan ticks;
        QString text;
        QString note;
        research::Role role = research::Role::System;
        std::optional<std::size_t> symbol;
    };
    /// The first row from this tick on is shown this many pixels from the top.
    struct Anchor {
        engine::Tick tick = 0;
        int y = 0;
    };

    ConversationList();

    void setRows(std::vector<Row> rows, engine::Tick cursor, Anchor anchor);
    /// Where the rows of this tick are now.
    [[nodiscard]] Anchor anchorAt(engine::Tick tick) const;

signals:
    void rowChosen(const gb::ui::ConversationList::Row& row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Painter;

    [[nodiscard]] int firstRowFrom(engine::Tick tick) const;
    void scrollToAnchor(Anchor anchor);

    std::vector<Row> rows_;
    engine::Tick cursor_ = 0;
};

} // namespace gb::ui
