#pragma once

#include "charts/graph/layout.h"

namespace gb::charts {

/// Grid points between two nodes, at the least: a line can pass between them.
inline constexpr int leastNodeGap = 4;

/// The grid steps of straight line that a label of this length needs: an even number.
int labelSteps(double length, int pitch);

/// Each node's box in grid points, rims included, in layers from left to right.
std::vector<QRect> placeNodes(const LayoutRequest& request);

} // namespace gb::charts
