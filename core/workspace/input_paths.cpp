#include "core/workspace/input_paths.h"

#include "core/base/strings.h"

namespace gb::workspace {

std::vector<std::string> inputPathsOf(const BacktestRequest& request) {
    std::vector<std::string> paths{request.playbookPath};
    if (const auto& rules = request.rules) {
        paths.insert(paths.end(), {rules->path, rules->calendarPath});
    }
    for (const auto* files : {&request.data.files, &request.data.rateFiles}) {
        std::ranges::transform(*files, std::back_inserter(paths), &DataFile::path);
    }
    std::erase(paths, "");
    return paths;
}

std::string withoutFolders(std::string text, const BacktestRequest& request) {
    std::vector<std::string> paths = inputPathsOf(request);
    // One path may be the end of another.
    std::ranges::stable_sort(paths, std::greater(), &std::string::size);
    for (const std::string& path : paths) {
        const std::size_t folderSize = path.size() - fileNameIn(path).size();
        if (folderSize == 0) {
            continue;
        }
        for (std::size_t at = text.find(path); at != std::string::npos; at = text.find(path, at)) {
            text.erase(at, folderSize);
        }
    }
    return text;
}

} // namespace gb::workspace
