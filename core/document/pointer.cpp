#include "core/document/pointer.h"

#include <charconv>

namespace gb::document {
namespace {

const Node* childAt(const Node& node, const std::string& step) {
    if (!node.is(Node::Kind::Array)) {
        return node.find(step);
    }
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), index);
    const bool isIndex = error == std::errc() && end == step.data() + step.size();
    return isIndex && index < node.children.size() ? &node.children[index] : nullptr;
}

} // namespace

std::string childPointer(std::string_view parent, std::string_view key) {
    std::string pointer = std::string(parent) + '/';
    for (const char c : key) {
        pointer += c == '~' ? "~0" : c == '/' ? "~1" : std::string(1, c);
    }
    return pointer;
}

std::string childPointer(std::string_view parent, std::size_t index) {
    return childPointer(parent, std::to_string(index));
}

std::string parentPointer(std::string_view pointer) {
    const std::size_t slash = pointer.rfind('/');
    return std::string(pointer.substr(0, slash == std::string_view::npos ? 0 : slash));
}

std::vector<std::string> pointerSteps(std::string_view pointer) {
    std::vector<std::string> steps;
    for (std::size_t at = 0; at < pointer.size(); ++at) {
        if (at == 0 || pointer[at] == '/') {
            steps.emplace_back();
        }
        if (pointer.substr(at, 2) == "~0" || pointer.substr(at, 2) == "~1") {
            steps.back() += pointer[++at] == '0' ? '~' : '/';
        } else if (pointer[at] != '/') {
            steps.back() += pointer[at];
        }
    }
    return steps;
}

bool isWithin(std::string_view pointer, std::string_view outer) {
    return pointer.starts_with(outer) && (pointer.size() == outer.size() || pointer[outer.size()] == '/');
}

const Node* findNode(const Node& root, std::string_view pointer) {
    const Node* node = &root;
    for (const std::string& step : pointerSteps(pointer)) {
        node = node ? childAt(*node, step) : nullptr;
    }
    return node;
}

std::string nearestPointer(const Node& root, std::string_view pointer) {
    std::string nearest(pointer);
    while (!findNode(root, nearest)) {
        nearest = parentPointer(nearest);
    }
    return nearest;
}

} // namespace gb::document
