#include "ui/window/views.h"

#include "ui/api/api_host.h"
#include "ui/chat/chat_session.h"
#include "ui/data/data_view.h"
#include "ui/design/design_session.h"
#include "ui/design/design_view.h"
#include "ui/journal/journal_view.h"
#include "ui/live/live_view.h"
#include "ui/research/research_view.h"
#include "ui/review/review_view.h"
#include "ui/window/main_window.h"

namespace gb::ui {

Views addViews(MainWindow& window) {
    auto* live = window.addView<LiveView>();
    auto* design = window.addView<DesignView>();
    auto* review = window.addView<ReviewView>();
    auto* research = window.addView<ResearchView>();
    auto* journal = window.addView<JournalView>();
    auto* data = window.addView<DataView>();
    const auto showReview = [&window, review] { window.showView(review->objectName()); };
    const auto runInReview = [review, showReview](const RunChoice& choice) {
        showReview();
        review->run(choice);
    };
    showReview();

    QObject::connect(live, &LiveView::wanted, live, [&window, live] { window.showView(live->objectName()); });
    QObject::connect(live, &LiveView::journalled, journal, &JournalView::refresh);
    QObject::connect(live, &LiveView::openRunRequested, review, [review, showReview](const QString& path) {
        showReview();
        review->openRun(path);
    });
    QObject::connect(live, &LiveView::reviewChoiceWanted, review, &ReviewView::remember);
    QObject::connect(design, &DesignView::reviewChoiceWanted, review, &ReviewView::remember);
    QObject::connect(design, &DesignView::reviewRequested, review, runInReview);
    QObject::connect(design, &DesignView::rulebookSaved, review, &ReviewView::takeSavedRulebook);
    QObject::connect(research, &ResearchView::reviewChoiceWanted, review, &ReviewView::remember);
    QObject::connect(research, &ResearchView::reviewRequested, review, runInReview);
    QObject::connect(design, &DesignView::rulebookSaved, live,
                     [live](const RulesChoice& saved) { live->takeSavedRulebook(saved.libraryKey, saved.source); });
    QObject::connect(data, &DataView::backtestRequested, review, [review, showReview](const QString& path) {
        showReview();
        review->openFiles({path});
    });
    const auto* api = window.findChild<ApiHost*>();
    QObject::connect(api, &ApiHost::workspaceChanged, &design->session(), &DesignSession::refresh);
    QObject::connect(api, &ApiHost::workspaceChanged, journal, &JournalView::refresh);
    QObject::connect(journal, &JournalView::reviewRequested, review, showReview);
    QObject::connect(journal, &JournalView::openRunRequested, review,
                     [review, showReview](const QString& path, std::optional<UtcSeconds> time, const QString& symbol) {
                         showReview();
                         review->openRun(path, time, symbol);
                     });
    for (const ChatSession* chat : window.findChildren<ChatSession*>()) {
        QObject::connect(chat, &ChatSession::applyWanted, &design->session(), &DesignSession::applyProposal);
        QObject::connect(chat, &ChatSession::applied, design, [&window, design](const workspace::Proposal& proposal) {
            if (proposal.base.empty()) {
                window.showView(design->objectName());
            }
        });
    }
    QObject::connect(review, &ReviewView::runKept, journal, &JournalView::refresh);
    return {design, review, journal, live};
}

} // namespace gb::ui
