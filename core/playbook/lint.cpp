#include "core/playbook/lint.h"

namespace gb::playbook {
void lint(const Playbook& /*playbook*/, document::Findings& /*findings*/) {}
} // namespace gb::playbook
