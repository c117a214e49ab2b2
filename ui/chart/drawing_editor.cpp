#include "ui/chart/drawing_editor.h"

#include "charts/candle_chart.h"

#include <QMouseEvent>

namespace gb::ui {
namespace {

class ChangeDrawing : public QUndoCommand {
public:
    ChangeDrawing(DrawingBook& book, QString symbol, const DrawingChange& change)
        : book_(book), symbol_(std::move(symbol)), change_(change) {}

    void redo() override { book_.change(symbol_, change_); }
    void undo() override { book_.change(symbol_, change_.reversed()); }

private:
    DrawingBook& book_;
    QString symbol_;
    DrawingChange change_;
};

bool snaps(const QMouseEvent& event) {
    return event.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

DrawingEditor::DrawingEditor(charts::CandleChart* chart, DrawingBook& book)
    : QObject(chart), chart_(chart), book_(book) {
    chart->installEventFilter(this);
    chart->addForeground([this](charts::Canvas& canvas) { paint(canvas); });
    connect(chart, &charts::CandleChart::sceneChanged, this, &DrawingEditor::followScene);
    connect(&book, &DrawingBook::changed, this, &DrawingEditor::noticeChange);
    followScene();
}

void DrawingEditor::setTool(std::optional<Drawing::Kind> tool) {
    gesture_.reset();
    selected_.reset();
    tool_ = tool;
    hidden_ = hidden_ && !tool;
    announce();
}

void DrawingEditor::setHidden(bool hidden) {
    hidden_ = hidden;
    cancel();
}

void DrawingEditor::deleteSelected() {
    if (selected_) {
        commit({.removed = selected_});
    }
}

void DrawingEditor::cancel() {
    setTool(std::nullopt);
}

void DrawingEditor::followScene() {
    QString symbol;
    if (const auto& scene = chart_->state().scene) {
        // A level that was drawn on made-up prices must not turn up on the real ones.
        symbol = scene->content().symbol + (scene->content().synthetic ? QStringLiteral(" (demo)") : QString());
    }
    if (symbol == symbol_) {
        return;
    }
    symbol_ = symbol;
    history_.clear();
    cancel();
    if (!symbol.isEmpty()) {
        book_.refresh(symbol);
    }
}

void DrawingEditor::noticeChange(const QString& symbol) {
    if (symbol != symbol_) {
        return;
    }
    if (selected_ && std::ranges::count(book_.page(symbol).drawings, *selected_) == 0) {
        selected_.reset();
        gesture_.reset();
    }
    announce();
}

bool DrawingEditor::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool pressed = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if ((!pressed && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) || !chart_->showsBars() ||
        symbol_.isEmpty()) {
        return false;
    }
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (pressed) {
        return press(mouse);
    }
    if (type == QEvent::MouseButtonRelease) {
        release(mouse);
        return false;
    }
    watched->event(event); // First, so that the crosshair follows, and its cursor can be replaced.
    move(mouse);
    return true;
}

bool DrawingEditor::press(const QMouseEvent& event) {
    const charts::Frame& frame = chart_->frame();
    const QPointF pixel = event.position();
    if (event.button() != Qt::LeftButton) {
        const bool cancels = event.button() == Qt::RightButton && (tool_ || gesture_);
        if (cancels) {
            cancel();
        }
        return cancels;
    }
    if (gesture_) {
        return true; // The second click of a new drawing.
    }
    if (!frame.price().rect.contains(pixel)) {
        return tool_ && frame.plot.contains(pixel);
    }
    if (tool_) {
        const Drawing::Point anchor = anchorAt(frame, pixel, snaps(event));
        gesture_ = Gesture{{*tool_, anchor, anchor}, Handle{}, pixel};
    } else {
        selected_ = drawingAt(pixel);
        if (selected_) {
            gesture_ = Gesture{*selected_, handleAt(frame, *selected_, pixel), pixel, anchorAt(frame, pixel)};
        }
    }
    announce();
    return gesture_.has_value();
}

void DrawingEditor::move(const QMouseEvent& event) {
    const charts::Frame& frame = chart_->frame();
    const QPointF pixel = event.position();
    if (!gesture_) {
        if (const auto under = tool_ || event.buttons() != Qt::NoButton ? std::nullopt : drawingAt(pixel)) {
            chart_->setCursor(handleAt(frame, *under, pixel) ? Qt::SizeAllCursor : Qt::OpenHandCursor);
        }
        return;
    }
    gesture_->moved = gesture_->moved || (pixel - gesture_->start).manhattanLength() > 4;
    if (!gesture_->moved) {
        return;
    }
    Drawing& draft = gesture_->draft;
    const Drawing::Point anchor = anchorAt(frame, pixel, snaps(event));
    if (draft.kind == Drawing::Kind::HorizontalLine) {
        draft.from.price = draft.to.price = anchor.price;
    } else if (gesture_->handle) {
        (draft.*gesture_->handle->time).time = anchor.time;
        (draft.*gesture_->handle->price).price = anchor.price;
    } else {
        draft = moved(frame, *selected_, gesture_->grabbed, anchor);
    }
    chart_->update();
}

void DrawingEditor::release(const QMouseEvent& event) {
    if (!gesture_ || event.button() != Qt::LeftButton) {
        return;
    }
    move(event);
    const Drawing draft = gesture_->draft;
    const bool hasNoSize = draft.kind != Drawing::Kind::HorizontalLine && draft.from == draft.to;
    if (tool_ && hasNoSize) {
        return; // It follows the pointer until the next click.
    }
    gesture_.reset();
    if (draft != selected_ && !hasNoSize) {
        commit({selected_, draft});
    }
    announce();
}

void DrawingEditor::commit(const DrawingChange& change) {
    tool_.reset();
    gesture_.reset();
    selected_ = change.added;
    history_.push(new ChangeDrawing(book_, symbol_, change));
}

std::optional<Drawing> DrawingEditor::drawingAt(QPointF pixel) const {
    const charts::Frame& frame = chart_->frame();
    if (hidden_ || !frame.price().rect.contains(pixel)) {
        return std::nullopt;
    }
    if (selected_ && handleAt(frame, *selected_, pixel)) {
        return selected_;
    }
    const std::vector<Drawing>& drawings = book_.page(symbol_).drawings;
    const auto found = std::find_if(drawings.rbegin(), drawings.rend(), [&](const Drawing& drawing) {
        return touches(frame, drawing, pixel, drawing == selected_);
    });
    return found == drawings.rend() ? std::nullopt : std::optional(*found);
}

void DrawingEditor::paint(charts::Canvas& canvas) const {
    if (hidden_) {
        return;
    }
    canvas.painter.save();
    for (const Drawing& drawing : book_.page(symbol_).drawings) {
        if (drawing != selected_) {
            paintDrawing(canvas, drawing, false);
        }
    }
    if (gesture_ || selected_) {
        paintDrawing(canvas, gesture_ ? gesture_->draft : *selected_, true);
    }
    canvas.painter.restore();
}

void DrawingEditor::announce() {
    chart_->update();
    emit stateChanged();
}

} // namespace gb::ui
