#pragma once

#include "tests/ui/review/review_hands.h"
#include "ui/design/design_view.h"
#include "ui/design/playbook_document.h"

namespace gb::test {

/// The window on Design, running on the desk's prices.
class DesignWindow : public OpenWindow {
public:
    explicit DesignWindow(const Desk& desk);

    [[nodiscard]] ui::PlaybookDocument& document() const { return views.design->document(); }
    [[nodiscard]] std::string source() const { return document().text(); }
    /// Each as `title (detail)`, without the examples.
    [[nodiscard]] QStringList library() const;
    [[nodiscard]] bool shows(const QString& name) const { return find<QWidget>(name)->isVisible(); }

    /// These wait until the jobs that they start have ended.
    void trigger(const char* action) const { test::trigger(*this, action); }
    void retype(const std::string& old, const std::string& typed) const;
    void openRow(const QString& start) const;
    void chooseFile(const char* action, const QString& path) const { chooseInDialog(*this, action, path); }
    /// Until the window has closed, or has asked whether to.
    void close();
};

} // namespace gb::test
