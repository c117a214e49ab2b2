#include "charts/graph/router.h"

#include "charts/graph/placement.h"

#include <queue>

#include <array>
#include <cmath>
#include <limits>

namespace gb::charts {
namespace {

constexpr std::uint8_t nearBox = 1;
constexpr std::uint8_t levelLine = 2;
constexpr std::uint8_t uprightLine = 4;
constexpr std::uint8_t underLabel = 8;
constexpr std::uint8_t noRoomForLabel = 16;

constexpr int perStep = 10;
constexpr int perBend = 45;
constexpr int perCrossing = 130;
constexpr int perSharedStep = 500;
constexpr int perHiddenStep = 1'500;
constexpr int wrongSide = 120;
constexpr int labelAcross = 150; ///< A wide label on an upright line hides its bends.
constexpr int unreached = std::numeric_limits<int>::max();

constexpr int right = 0;
constexpr int left = 2;
constexpr std::array<QPoint, 4> steps{QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)};

QPoint stepOf(int direction) {
    return steps[static_cast<std::size_t>(direction)];
}

bool isLevel(int direction) {
    return direction % 2 == 0;
}

/// A search state is a cell, a direction, and whether the label has found its stretch.
constexpr int statesPerCell = 8;
constexpr int labelled = 4;

int distance(QPoint point, const QRect& box) {
    return std::max({box.left() - point.x(), point.x() - box.right(), 0}) +
           std::max({box.top() - point.y(), point.y() - box.bottom(), 0});
}

QPolygon cornersOf(const QPolygon& points) {
    QPolygon corners;
    for (const QPoint point : points) {
        if (const qsizetype count = corners.size();
            count >= 2 && (corners[count - 2].x() == point.x() || corners[count - 2].y() == point.y())) {
            corners.back() = point;
        } else {
            corners.push_back(point);
        }
    }
    return corners;
}

} // namespace

Router::Router(QRect area, const std::vector<QRect>& boxes, int pitch)
    : area_(area), pitch_(pitch), cells_(cellOf(area.bottomRight()) + 1) {
    for (const QRect& box : boxes) {
        mark(box.adjusted(-1, -1, 1, 1), nearBox);
        const double arrow = 0.75 * pitch;
        taken_.push_back(
            QRectF(box.topLeft() * pitch, box.bottomRight() * pitch).adjusted(-arrow, -arrow, arrow, arrow));
    }
}

std::size_t Router::cellOf(QPoint point) const {
    const int cell = (point.y() - area_.top()) * area_.width() + point.x() - area_.left();
    return static_cast<std::size_t>(cell);
}

QRect Router::pointsIn(const QRectF& pixels) const {
    const auto after = [this](double at) { return static_cast<int>(std::ceil(at / pitch_)); };
    const auto before = [this](double at) { return static_cast<int>(std::floor(at / pitch_)); };
    return {QPoint(after(pixels.left()), after(pixels.top())), QPoint(before(pixels.right()), before(pixels.bottom()))};
}

void Router::mark(QRect points, std::uint8_t flag) {
    for (int y = std::max(points.top(), area_.top()); y <= std::min(points.bottom(), area_.bottom()); ++y) {
        for (int x = std::max(points.left(), area_.left()); x <= std::min(points.right(), area_.right()); ++x) {
            cells_[cellOf({x, y})] |= flag;
        }
    }
}

void Router::markWhereLabelWouldCollide(QSizeF label) {
    for (std::uint8_t& cell : cells_) {
        cell &= static_cast<std::uint8_t>(~noRoomForLabel);
    }
    if (label.isEmpty()) {
        return;
    }
    const QSizeF half = label / 2;
    for (const QRectF& thing : taken_) {
        mark(pointsIn(thing.adjusted(-half.width(), -half.height(), half.width(), half.height())), noRoomForLabel);
    }
}

bool Router::isOpen(QPoint point) const {
    return point.x() >= area_.left() && point.x() <= area_.right() && point.y() >= area_.top() &&
           point.y() <= area_.bottom() && (cells_[cellOf(point)] & nearBox) == 0;
}

bool Router::holdsLabel(QPoint point) const {
    return isOpen(point) && (cells_[cellOf(point)] & noRoomForLabel) == 0;
}

int Router::stepCost(QPoint onto, int direction) const {
    const std::uint8_t cell = cells_[cellOf(onto)];
    const std::uint8_t along = isLevel(direction) ? levelLine : uprightLine;
    const int lines = (cell & along) != 0 ? perSharedStep : (cell & (levelLine | uprightLine)) != 0 ? perCrossing : 0;
    return perStep + lines + ((cell & underLabel) != 0 ? perHiddenStep : 0);
}

std::vector<Router::Port> Router::ports(const Wish& wish, bool leaving) const {
    const QRect& box = leaving ? wish.from : wish.to;
    const QPoint half((box.width() - 1) / 2, (box.height() - 1) / 2);
    std::vector<Port> found;
    for (int side = 0; side < 4; ++side) {
        const QPoint out = stepOf(side);
        const QPoint middle = box.topLeft() + half + QPoint(out.x() * half.x(), out.y() * half.y());
        const int reach = (isLevel(side) ? half.y() : half.x()) - 1;
        for (int offset = -reach; offset <= reach; ++offset) {
            const QPoint rim = middle + (isLevel(side) ? QPoint(0, offset) : QPoint(offset, 0));
            const bool loopFolds = wish.from == wish.to && (leaving ? offset >= 0 : offset <= 0);
            if (loopFolds || !isOpen(rim + 2 * out)) {
                continue;
            }
            int cost = 7 * std::abs(offset);
            if (wish.from == wish.to) {
                cost = 25 * std::abs(std::abs(offset) - 2);
            } else if (wish.forwards) {
                cost = side == (leaving ? right : left)
                           ? 16 * std::abs(offset - (leaving ? wish.leavesAt : wish.arrivesAt))
                           : wrongSide + cost;
            }
            found.push_back({rim, side, cost + stepCost(rim + out, side)});
        }
    }
    return found;
}

QPolygon Router::search(const Wish& wish) {
    costs_.assign(cells_.size() * statesPerCell, unreached);
    cameFrom_.resize(costs_.size());
    const auto stateOf = [this](QPoint point, int manner) {
        return static_cast<int>(cellOf(point)) * statesPerCell + manner;
    };
    const auto pointOf = [this](int state) {
        return area_.topLeft() + QPoint(state / statesPerCell % area_.width(), state / statesPerCell / area_.width());
    };
    const auto costOf = [this](int state) -> int& { return costs_[static_cast<std::size_t>(state)]; };
    using Candidate = std::pair<int, int>; // The least that its whole way can cost, and its state.
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    const auto leastLeft = [&wish](QPoint point) { return perStep * (distance(point, wish.to) - 1); };
    const auto reach = [&](QPoint point, int manner, int cost, int from) {
        if (const int state = stateOf(point, manner); cost < costOf(state)) {
            costOf(state) = cost;
            cameFrom_[static_cast<std::size_t>(state)] = from;
            open.emplace(cost + leastLeft(point), state);
        }
    };
    for (const Port& port : ports(wish, true)) {
        const QPoint point = port.rim + 2 * stepOf(port.outwards);
        reach(point, port.outwards + (wish.label.isEmpty() ? labelled : 0), port.cost + stepCost(point, port.outwards),
              -1);
    }
    const std::vector<Port> goals = ports(wish, false);
    Candidate best{unreached, -1};
    QPoint end;
    while (!open.empty() && open.top().first < best.first) {
        const auto [least, state] = open.top();
        open.pop();
        const QPoint point = pointOf(state);
        const int cost = costOf(state);
        if (least != cost + leastLeft(point)) {
            continue;
        }
        const int heading = state % 4;
        const int hasLabel = state & labelled;
        for (const int direction : {heading, (heading + 1) % 4, (heading + 3) % 4}) {
            // A bend after the label costs a little more, so that edges fan out early and labels lie side by side.
            const int turned = cost + (direction == heading ? 0 : perBend + (hasLabel != 0 ? 1 : 0));
            const QPoint step = stepOf(direction);
            if (isOpen(point + step)) {
                reach(point + step, direction + hasLabel, turned + stepCost(point + step, direction), state);
            } else if (const auto goal = std::ranges::find(goals, point + 2 * step, &Port::rim);
                       hasLabel != 0 && goal != goals.end() && turned + goal->cost < best.first) {
                best = {turned + goal->cost, state};
                end = goal->rim;
            }
            const int half = labelSteps(isLevel(direction) ? wish.label.width() : wish.label.height(), pitch_) / 2;
            if (hasLabel == 0 && holdsLabel(point + half * step) && isOpen(point + 2 * half * step)) {
                const int across = !isLevel(direction) && wish.label.width() > 4 * pitch_ ? labelAcross : 0;
                const int last = stepCost(point + 2 * half * step, direction);
                reach(point + 2 * half * step, direction + labelled, turned + (2 * half - 1) * perStep + last + across,
                      state);
            }
        }
    }
    if (best.second < 0) {
        return {};
    }
    QPolygon points{end};
    int first = best.second;
    for (int state = first; state >= 0; state = cameFrom_[static_cast<std::size_t>(state)]) {
        first = state;
        points.push_back(pointOf(state));
    }
    points.push_back(pointOf(first) - 2 * stepOf(first % 4));
    points.erase(std::unique(points.begin(), points.end()), points.end());
    std::ranges::reverse(points);
    return cornersOf(points);
}

/// Of the free places on the line, the one with the most straight line on both sides of it.
QRectF Router::labelOn(const QPolygon& corners, QSizeF label) const {
    QRectF best;
    double mostRoom = std::numeric_limits<double>::lowest();
    for (qsizetype corner = 1; corner < corners.size() && !label.isEmpty(); ++corner) {
        const QPoint stretch = corners[corner] - corners[corner - 1];
        const int length = stretch.manhattanLength();
        for (int step = 0; step <= length; ++step) {
            const QPoint point = corners[corner - 1] + stretch / length * step;
            const double spare =
                std::min(step, length - step) * pitch_ - (stretch.y() == 0 ? label.width() : label.height()) / 2;
            const double room = stretch.y() == 0 && spare >= 0 ? spare + 3 * pitch_ : spare;
            if (room > mostRoom && holdsLabel(point)) {
                mostRoom = room;
                best = QRectF({}, label);
                best.moveCenter(point * pitch_);
            }
        }
    }
    return best;
}

std::optional<Route> Router::find(const Wish& wish) {
    markWhereLabelWouldCollide(wish.label);
    const QPolygon corners = search(wish);
    if (corners.isEmpty()) {
        return std::nullopt;
    }
    Route route{.label = labelOn(corners, wish.label)};
    for (const QPoint corner : corners) {
        route.points.push_back(corner * pitch_);
    }
    return route;
}

void Router::add(const Route& route) {
    constexpr QMarginsF air(1, 1, 1, 1);
    for (qsizetype corner = 1; corner < route.points.size(); ++corner) {
        const QRectF line = QRectF(route.points[corner - 1], route.points[corner]).normalized();
        mark(pointsIn(line), line.height() == 0 ? levelLine : uprightLine);
        taken_.push_back(line + air / 2);
    }
    if (!route.label.isEmpty()) {
        mark(pointsIn(route.label + air / 2), underLabel);
        taken_.push_back(route.label + air);
    }
}

} // namespace gb::charts
