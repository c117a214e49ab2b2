#pragma once

#include <string>
#include <vector>

namespace gb::workspace {

/// A playbook or rulebook that ships inside the programs.
struct Example {
    std::string id;
    std::string name;
    std::string description;
    std::string path; ///< Serves wherever a playbook's path does.
};

/// The first is the one for a first start. They are read from memory, so any thread may ask.
const std::vector<Example>& examples();
/// The same for rulebooks.
const std::vector<Example>& exampleRulebooks();

} // namespace gb::workspace
