#include "ui/design/graph/phase_name_box.h"

#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace gb::ui {

PhaseNameBox::PhaseNameBox(QWidget* graph, Rename rename) : QLineEdit(graph), rename_(std::move(rename)) {
    setObjectName(QStringLiteral("phaseNameEdit"));
    hide();
}

void PhaseNameBox::open(const std::string& phase, const QRect& node) {
    phase_ = phase;
    QRect box({}, node.size().grownBy({2, 2, 2, 2}).expandedTo({10 * fontMetrics().height(), sizeHint().height()}));
    box.moveCenter(node.center());
    box.moveLeft(std::max(0, std::min(box.left(), parentWidget()->width() - box.width())));
    setGeometry(box);
    setText(toQt(phase));
    selectAll();
    show();
    setFocus();
}

bool PhaseNameBox::finish() {
    // Taken first: the edit comes back here by the document's signals.
    const std::optional<std::string> from = std::exchange(phase_, std::nullopt);
    if (from && !rename_(*from, text().trimmed().toStdString())) {
        phase_ = from;
        return false;
    }
    dismiss();
    return true;
}

void PhaseNameBox::dismiss() {
    phase_.reset();
    if (hasFocus()) {
        parentWidget()->setFocus();
    }
    hide();
}

QString PhaseNameBox::nameNotEntered() const {
    const QString typed = text().trimmed();
    return phase_ && typed != toQt(*phase_) ? typed : QString();
}

bool PhaseNameBox::event(QEvent* event) {
    return claimsEscape(event) || QLineEdit::event(event);
}

void PhaseNameBox::focusOutEvent(QFocusEvent* event) {
    if (phase_ && event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason &&
        !finish()) {
        dismiss();
    }
    QLineEdit::focusOutEvent(event);
}

void PhaseNameBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        finish();
    } else if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else {
        QLineEdit::keyPressEvent(event);
    }
    event->accept(); // The graph underneath would take the arrows.
}

} // namespace gb::ui
