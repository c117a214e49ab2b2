#include "charts/layers/layers.h"
#include "charts/rulebook_marks.h"
#include "charts/ticks.h"

namespace gb::charts {
namespace {

/// None when an hour is so narrow that they would be mere stripes.
template <typename Mark>
std::vector<const Mark*> dailyMarksInView(const Frame& frame, Overlay overlay, std::span<const Mark> marks) {
    constexpr std::int64_t longest = 14 * secondsPerDay;
    const double hourWidth =
        frame.barWidth() * secondsPerHour / static_cast<double>(secondsOf(frame.scene.timeframe()));
    std::vector<const Mark*> found;
    if (!frame.state.shows(overlay) || frame.scene.timeframe() > Timeframe::H1 || hourWidth < 5) {
        return found;
    }
    for (auto mark = std::ranges::lower_bound(marks, frame.startTime - longest, {}, &Mark::from);
         mark != marks.end() && mark->from < frame.endTime; ++mark) {
        if (frame.inView(mark->from, mark->until) && frame.xOfTime(mark->until) > frame.xOfTime(mark->from)) {
            found.push_back(&*mark);
        }
    }
    return found;
}

QColor tintOf(const Palette& palette, const WindowMark& window) {
    return !window.allowed ? palette.dim : window.silverBullet ? palette.violet : palette.accent;
}

void paintNewsName(Canvas& canvas, const NewsMark& news) {
    const Frame& frame = canvas.frame;
    QRectF rect(QPointF(), canvas.measure(news.name));
    rect.setWidth(std::min(rect.width(), 14 * frame.lineHeight));
    rect.moveBottomLeft({frame.xOfTime(news.time) + 2, frame.price().rect.bottom() - 2});
    rect.moveRight(std::min(rect.right(), frame.plot.right() - 1));
    if (canvas.claim(rect)) {
        canvas.label(rect, news.name, frame.palette.warning);
    }
}

} // namespace

void paintWindowsAndNews(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const VisibleRulebook rulebook = frame.scene.rulebook();
    const auto shade = [&](const auto& mark, const QColor& tint, float strength) {
        canvas.fill(frame.xOfTime(mark.from), 0, frame.xOfTime(mark.until), frame.plot.bottom(),
                    blended(frame.palette.panel, tint, strength));
    };
    canvas.painter.setClipRect(frame.plot);
    const auto windows = dailyMarksInView(frame, Overlay::Sessions, rulebook.windows);
    for (const bool allowed : {false, true}) {
        for (const WindowMark* window : windows) {
            if (window->allowed == allowed) {
                shade(*window, tintOf(frame.palette, *window), allowed ? 0.07F : 0.04F);
            }
        }
    }
    const auto events = dailyMarksInView(frame, Overlay::News, rulebook.news);
    for (const NewsMark* news : events) {
        shade(*news, frame.palette.warning, 0.08F);
    }
    for (const NewsMark* news : events) {
        if (!frame.scene.hasHappened(news->time)) {
            continue;
        }
        const double x = frame.xOfTime(news->time);
        canvas.vertical(x, 0, frame.plot.bottom(), faded(frame.palette.warning, 0.5F), Qt::DashLine);
        QStringList names;
        for (const NewsMark* other : events) {
            if (other->time == news->time) {
                names.append(other->name);
            }
        }
        const auto explain = [&frame, news, names] {
            const auto at = [&frame](UtcSeconds time) { return timeText(frame.state.clock.toLocal(time)); };
            return ChartText::tr("%1\nNo orders from %2 to %3").arg(names.join(u'\n'), at(news->from), at(news->until));
        };
        canvas.hotspots.push_back({QRectF(x - 3, 0, 7, frame.plot.bottom()), explain});
    }
}

void paintSessionLevels(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.price().rect);
    for (const LevelMark* level : dailyMarksInView(frame, Overlay::Levels, frame.scene.rulebook().levels)) {
        const double y = frame.price().yOf(level->price);
        const QRectF strip(QPointF(frame.xOfTime(level->from), y - 2), QPointF(frame.xOfTime(level->until), y + 2));
        canvas.horizontal(strip.left(), strip.right(), y, faded(frame.palette.dim, 0.55F), Qt::DotLine);
        canvas.hotspots.push_back({strip, [&frame, level] {
                                       return ChartText::tr("%1, %2\nKnown from %3")
                                           .arg(level->name, frame.price().text(level->price),
                                                timeText(frame.state.clock.toLocal(level->from)));
                                   }});
    }
}

void paintRulebookNames(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const VisibleRulebook rulebook = frame.scene.rulebook();
    canvas.painter.setClipRect(frame.plot);
    for (const NewsMark* news : dailyMarksInView(frame, Overlay::News, rulebook.news)) {
        paintNewsName(canvas, *news);
    }
    for (const WindowMark* window : dailyMarksInView(frame, Overlay::Sessions, rulebook.windows)) {
        const QRectF rect(QPointF(std::max(frame.xOfTime(window->from), 0.0), frame.legend.bottom() + 1),
                          canvas.measure(window->name));
        if (rect.right() <= frame.xOfTime(window->until) + 4 && canvas.offCandles(rect) == rect && canvas.claim(rect)) {
            canvas.text(rect, window->name, faded(tintOf(frame.palette, *window), 0.9F));
        }
    }
    for (const LevelMark* level : dailyMarksInView(frame, Overlay::Levels, rulebook.levels)) {
        const double left = std::max(frame.xOfTime(level->from), 0.0);
        const double right = std::min(frame.xOfTime(level->until), frame.plot.right());
        QRectF rect(QPointF(left, frame.price().yOf(level->price) - frame.lineHeight), canvas.measure(level->name));
        // The first place along its line that is clear of candles and of other labels.
        for (; rect.right() <= right && 2 * rect.width() <= right - left; rect.translate(rect.width() / 2, 0)) {
            if (canvas.offCandles(rect) == rect && canvas.claim(rect)) {
                canvas.text(rect, level->name, frame.palette.dim);
                break;
            }
        }
    }
}

} // namespace gb::charts
