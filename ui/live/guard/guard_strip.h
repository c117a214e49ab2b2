#pragma once

#include "ui/theme/theme.h"

#include <QToolButton>

namespace gb::ui {

class LiveDesk;

/// The account guard's room to each limit, small enough for the top bar. A click opens its settings.
class GuardStrip : public QToolButton {
    Q_OBJECT

public:
    explicit GuardStrip(LiveDesk& desk);

    [[nodiscard]] QAction* editAction() const { return edit_; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Meter {
        QString title;
        QString room;
        QString widest; ///< It sets the width, so that the bar does not move with each quote.
        int percent = 0;
        Tone tone = Tone::Dim;

        bool operator==(const Meter&) const = default;
    };

    [[nodiscard]] std::vector<Meter> meters() const;
    [[nodiscard]] QString explanation() const;
    void refresh();

    LiveDesk& desk_;
    QAction* edit_;
    std::vector<Meter> meters_;
};

} // namespace gb::ui
