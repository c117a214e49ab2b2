#pragma once

namespace gb::ui {

class DesignView;
class JournalView;
class LiveView;
class MainWindow;
class ReviewView;

struct Views {
    DesignView* design = nullptr;
    ReviewView* review = nullptr;
    JournalView* journal = nullptr;
    LiveView* live = nullptr;
};

/// Gives the window all its views, connected to each other, with Review in front.
Views addViews(MainWindow& window);

} // namespace gb::ui
