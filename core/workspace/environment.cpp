#include "core/workspace/environment.h"

#include <QStandardPaths>

namespace gb::workspace {

std::string workspaceFolder(const std::string& chosen) {
    if (!chosen.empty()) {
        return chosen;
    }
    const QString fromEnvironment = qEnvironmentVariable("GLASSBOX_WORKSPACE");
    // Not the application's own location, which would differ between the two programs.
    return (fromEnvironment.isEmpty()
                ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Glassbox"
                : fromEnvironment)
        .toStdString();
}

std::string version() {
    return GLASSBOX_VERSION;
}

} // namespace gb::workspace
