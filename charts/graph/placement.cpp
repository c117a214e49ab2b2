#include "charts/graph/placement.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <set>

namespace gb::charts {
namespace {

using Indices = std::vector<std::size_t>;

struct Layering {
    std::vector<std::size_t> layerOf;
    std::vector<Indices> parents; ///< By the edges that close no cycle.
    std::vector<Indices> layers;
};

/// A depth-first walk from the start sets aside the edges that lead back; the rest decide the layers.
class Walk {
public:
    explicit Walk(const LayoutRequest& request)
        : targets_(request.nodes.size()),
          parents_(request.nodes.size()),
          marks_(request.nodes.size()),
          start_(request.start) {
        std::vector<bool> entered(request.nodes.size());
        for (const LayoutRequest::Edge& edge : request.edges) {
            targets_[edge.from].push_back(edge.to);
            entered[edge.to] = entered[edge.to] || edge.from != edge.to;
        }
        if (start_) {
            visit(*start_);
        }
        for (const bool anyNode : {false, true}) {
            for (std::size_t node = 0; node < marks_.size(); ++node) {
                if (marks_[node] == Mark::New && (anyNode || !entered[node])) {
                    visit(node);
                }
            }
        }
    }

    [[nodiscard]] Layering layering() const {
        Layering result{.layerOf = Indices(marks_.size()), .parents = parents_};
        for (const std::size_t node : std::views::reverse(finished_)) {
            std::size_t layer = start_ && node != *start_ ? 1 : 0;
            for (const std::size_t parent : parents_[node]) {
                layer = std::max(layer, result.layerOf[parent] + 1);
            }
            result.layerOf[node] = layer;
            result.layers.resize(std::max(result.layers.size(), layer + 1));
        }
        for (const std::size_t node : found_) {
            result.layers[result.layerOf[node]].push_back(node);
        }
        return result;
    }

private:
    enum class Mark : std::uint8_t { New, Open, Done };

    void visit(std::size_t node) {
        marks_[node] = Mark::Open;
        found_.push_back(node);
        for (const std::size_t target : targets_[node]) {
            if (marks_[target] != Mark::Open && target != start_) {
                parents_[target].push_back(node);
            }
            if (marks_[target] == Mark::New) {
                visit(target);
            }
        }
        marks_[node] = Mark::Done;
        finished_.push_back(node);
    }

    std::vector<Indices> targets_;
    std::vector<Indices> parents_;
    std::vector<Mark> marks_;
    std::optional<std::size_t> start_;
    Indices found_;
    Indices finished_;
};

/// Whole grid steps from each node's centre to its rim, with room on the rim for all of its edges.
/// The nodes of a layer are equally wide.
std::vector<QSize> halfSizes(const LayoutRequest& request, const Layering& layering) {
    std::vector<int> ends(request.nodes.size());
    for (const LayoutRequest::Edge& edge : request.edges) {
        ++ends[edge.from];
        ++ends[edge.to];
    }
    std::vector<QSize> halves;
    for (std::size_t node = 0; node < ends.size(); ++node) {
        const QSizeF steps = request.nodes[node].size / (2.0 * request.pitch);
        QSize half(std::max(2, static_cast<int>(std::ceil(steps.width()))),
                   std::max(2, static_cast<int>(std::ceil(steps.height()))));
        int& longer = request.downwards ? half.rheight() : half.rwidth();
        longer = std::max(longer, std::min(ends[node] / 4 + 2, 16));
        halves.push_back(half);
    }
    for (const Indices& layer : layering.layers) {
        int widest = 0;
        for (const std::size_t node : layer) {
            widest = std::max(widest, halves[node].width());
        }
        for (const std::size_t node : layer) {
            halves[node].setWidth(widest);
        }
    }
    return halves;
}

/// The places nearest to `wanted` that keep its order, each at least its `offset` less the last one's further on.
std::vector<int> packed(const std::vector<double>& wanted, const std::vector<int>& offsets) {
    struct Block {
        double sum = 0;
        std::size_t count = 0;

        [[nodiscard]] double mean() const { return sum / static_cast<double>(count); }
    };
    std::vector<Block> blocks;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        Block block{wanted[index] - offsets[index], 1};
        for (; !blocks.empty() && blocks.back().mean() > block.mean(); blocks.pop_back()) {
            block = {block.sum + blocks.back().sum, block.count + blocks.back().count};
        }
        blocks.push_back(block);
    }
    std::vector<int> places;
    for (const Block& block : blocks) {
        for (std::size_t member = 0; member < block.count; ++member) {
            places.push_back(static_cast<int>(std::floor(block.mean() + 0.5)) + offsets[places.size()]);
        }
    }
    return places;
}

/// Each node as near as it can be to the level of its parents. One that stands alone goes underneath and moves no
/// other.
std::vector<int> levels(const Layering& layering, const std::vector<QSize>& halves) {
    constexpr int gap = 6;
    std::vector<int> level(halves.size());
    std::vector<double> pull(halves.size());
    std::set<std::size_t> joined;
    for (std::size_t node = 0; node < halves.size(); ++node) {
        for (const std::size_t parent : layering.parents[node]) {
            joined.insert({node, parent});
        }
    }
    for (Indices layer : layering.layers) {
        for (const std::size_t node : layer) {
            for (const std::size_t parent : layering.parents[node]) {
                pull[node] += level[parent] / static_cast<double>(layering.parents[node].size());
            }
        }
        std::ranges::stable_sort(layer, {}, [&pull](std::size_t node) { return std::lround(pull[node] * 16); });
        const auto loners =
            std::ranges::stable_partition(layer, [&](std::size_t node) { return joined.contains(node); });
        std::vector<double> wanted;
        std::vector<int> offsets;
        int next = 0;
        for (const std::size_t node : layer) {
            wanted.push_back(pull[node]);
            offsets.push_back(next + halves[node].height());
            next += 2 * halves[node].height() + gap;
        }
        wanted.resize(std::max(layer.size() - loners.size(), std::min<std::size_t>(layer.size(), 1)));
        const std::vector<int> places = packed(wanted, offsets);
        for (std::size_t index = 0; index < layer.size(); ++index) {
            const std::size_t anchor = std::min(index, places.size() - 1);
            level[layer[index]] = places[anchor] + offsets[index] - offsets[anchor];
        }
    }
    return level;
}

/// The centre line of each layer. A gap is as wide as the labels of the edges that cross it forwards.
/// With only two layers there is width to spare, and the edges that lead back get room too.
std::vector<int> layerCentres(const LayoutRequest& request, const Layering& layering, const std::vector<QSize>& halves,
                              const std::vector<int>& level) {
    std::vector<int> gaps(layering.layers.size(), leastNodeGap + 1);
    for (const LayoutRequest::Edge& edge : request.edges) {
        if (const std::size_t layer = layering.layerOf[edge.from]; layering.layerOf[edge.to] == layer + 1) {
            const int label = labelSteps(edge.label.width(), request.pitch);
            gaps[layer] = std::max(gaps[layer], leastNodeGap + label + (level[edge.from] != level[edge.to] ? 1 : 0));
        }
        if (gaps.size() == 2) {
            gaps[0] = std::max(gaps[0], leastNodeGap + labelSteps(edge.label.width(), request.pitch) + 4);
        }
    }
    std::vector<int> centres;
    int left = 0;
    for (const Indices& layer : layering.layers) {
        const int half = layer.empty() ? 0 : halves[layer.front()].width();
        centres.push_back(left + half);
        left += 2 * half + gaps[centres.size() - 1];
    }
    return centres;
}

/// Moves a box down while it crowds another. Those that the user placed have the first choice.
void separate(std::vector<QRect>& boxes, const LayoutRequest& request) {
    Indices order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order,
                                  [&request](std::size_t node) { return request.nodes[node].centre.has_value(); });
    constexpr int clear = leastNodeGap - 1;
    std::vector<QRect> taken; // From the top down, so one pass finds a free place.
    for (const std::size_t node : order) {
        QRect& box = boxes[node];
        for (const QRect& other : taken) {
            if (other.intersects(box)) {
                box.moveTop(other.bottom() + 1);
            }
        }
        const QRect room = box.adjusted(-clear, -clear, clear, clear);
        taken.insert(std::ranges::upper_bound(taken, room.top(), {}, &QRect::top), room);
    }
}

} // namespace

int labelSteps(double length, int pitch) {
    return 2 * std::max(1, static_cast<int>(length / (2 * pitch)));
}

std::vector<QRect> placeNodes(const LayoutRequest& request) {
    const Layering layering = Walk(request).layering();
    const std::vector<QSize> halves = halfSizes(request, layering);
    const std::vector<int> level = levels(layering, halves);
    const std::vector<int> centres = layerCentres(request, layering, halves, level);
    std::vector<QRect> boxes;
    for (std::size_t node = 0; node < halves.size(); ++node) {
        const std::optional<QPointF>& chosen = request.nodes[node].centre;
        const QPoint centre =
            chosen ? (*chosen / request.pitch).toPoint() : QPoint(centres[layering.layerOf[node]], level[node]);
        const QPoint half(halves[node].width(), halves[node].height());
        boxes.emplace_back(centre - half, centre + half);
    }
    separate(boxes, request);
    return boxes;
}

} // namespace gb::charts
