#pragma once

namespace gb::ui {

class DesignView;
class MainWindow;
class ReviewView;

struct Views {
    DesignView* design = nullptr;
    ReviewView* review = nullptr;
};

/// Gives the window all its views, connected to each other, with Review in front.
Views addViews(MainWindow& window);

} // namespace gb::ui
