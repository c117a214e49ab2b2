#pragma once

#include "core/research/conversation/excerpt.h"
#include "ui/review/replay/run_cursor.h"
#include "ui/runs/conversation_list.h"
#include "ui/shell/zone_picker.h"

class QToolButton;

namespace gb::ui {

class ContentSlot;

/// What the roles said around the cursor, with a search and filters.
class ConversationPanel : public QWidget {
    Q_OBJECT

public:
    ConversationPanel(RunCursor& cursor, JobBar& jobs);

    void restyle(const DisplayZone& zone);

private:
    using Row = ConversationList::Row;
    using Anchor = ConversationList::Anchor;

    void buildFilters();
    void follow();
    void choose(const Row& row);
    void read(Anchor anchor);
    void showExcerpt(Anchor anchor);
    [[nodiscard]] std::vector<Row> rows() const;

    RunCursor& cursor_;
    workspace::LatestJob* job_;
    ConversationList* list_;
    ContentSlot* slot_;
    QToolButton* filterButton_;
    DisplayZone zone_;
    std::shared_ptr<const research::Transcript> transcript_;
    research::ExcerptRequest request_;
    research::Excerpt excerpt_;
    std::optional<Anchor> clicked_; ///< While a click here moves the cursor, so that the row stays under the pointer.
};

} // namespace gb::ui
