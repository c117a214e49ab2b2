#pragma once

#include "core/workspace/ai/chats.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace gb::ui {

class Sheet;

/// A chat's questions and answers, with a card for each proposal, and then the question that is under way.
class Transcript : public QScrollArea {
    Q_OBJECT

public:
    Transcript();

    /// `hint` stands in for an empty chat.
    void showHistory(const std::vector<workspace::ChatExchange>& history, const QString& hint);
    /// With no `stage`, nothing is under way.
    void showPending(const QString& question, const QString& stage, const QString& words);

signals:
    void applyChosen(const gb::workspace::ChatExchange& exchange, gb::workspace::Guarded say);
    void dismissChosen(const gb::workspace::ChatExchange& exchange);
    void retryChosen(const gb::workspace::ChatExchange& exchange);
    void promptWanted(const gb::workspace::ChatExchange& exchange);
    /// For a call of `showHistory`, which will now show more.
    void earlierWanted();

private:
    QWidget* makeExchange(const workspace::ChatExchange& exchange, bool isLast);
    QWidget* makeCard(const workspace::ChatExchange& exchange);
    void follow();

    QBoxLayout* exchanges_;
    QLabel* hint_;
    QWidget* pending_;
    Sheet* pendingQuestion_;
    Sheet* pendingReply_;
    QWidget* last_ = nullptr;
    std::optional<std::int64_t> lastKey_;
    std::size_t mostShown_;
    bool following_ = true; ///< Until the user scrolls.
};

} // namespace gb::ui
