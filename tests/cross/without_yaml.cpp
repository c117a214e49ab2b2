#include "core/document/yaml.h"

#include <stdexcept>

// Debian has no yaml-cpp for MinGW. The driver runs playbooks alone, so this only satisfies the linker.
bool gb::document::readYaml(Document& /*document*/, Findings& /*findings*/) {
    throw std::logic_error("The driver cannot read YAML.");
}
