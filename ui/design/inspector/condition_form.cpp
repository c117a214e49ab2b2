#include "ui/design/inspector/pages.h"
#include "ui/design/inspector/text_box.h"
#include "ui/widgets/figures.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace gb::ui {
namespace {

const std::string newRule = R"({"left": "", "operator": ">", "right": ""})";

/// A rule's sides and operator on one line while they fit, and otherwise on two.
class Comparison : public QWidget {
public:
    explicit Comparison(const Section& rule)
        : left_(makeTextField(rule / "left", TextKind::Expression)),
          sign_(makeChoiceField(rule / "operator")),
          right_(makeTextField(rule / "right", TextKind::Expression)),
          both_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
        left_->setPlaceholderText(QStringLiteral("ind.… _price"));
        right_->setPlaceholderText(Form::tr("value"));
        sign_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        auto* rest = new QHBoxLayout;
        both_->setContentsMargins({});
        both_->setSpacing(4);
        both_->addWidget(left_);
        both_->addLayout(rest);
        rest->addWidget(sign_, 0, Qt::AlignTop);
        rest->addWidget(right_);
        rule.form().follow([this] { arrange(); });
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {100, QWidget::minimumSizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange() {
        const int room = width() - both_->spacing();
        const int leastLeft = std::max(left_->naturalWidth(), 60);
        const int mostLeft = room - std::max(right_->naturalWidth(), 50) - sign_->sizeHint().width() - both_->spacing();
        const bool fits = leastLeft <= mostLeft;
        // The operators of a condition stand in one column where the sides allow it.
        const int left = fits ? std::clamp(room * 55 / 100, leastLeft, mostLeft) : 0;
        both_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        both_->setStretch(0, left);
        both_->setStretch(1, fits ? room - left : 0);
    }

    TextBox* left_;
    QWidget* sign_;
    TextBox* right_;
    QBoxLayout* both_;
};

QString describeMeasure(const workspace::Measure* measure) {
    if (measure == nullptr || measure->evaluations == 0) {
        return measure == nullptr ? Form::tr("not measured yet") : Form::tr("never reached in the backtest");
    }
    if (measure->withoutValue == measure->evaluations) {
        return Form::tr("never had a value");
    }
    const double share = measure->shareTrue();
    // Rounding must not make a rare case look like never or always.
    const QString percent = share > 0 && share < 0.01   ? u'<' + shareText(0.01, 0)
                            : share < 1 && share > 0.99 ? u'>' + shareText(0.99, 0)
                                                        : shareText(share, 0);
    return Form::tr("true %1 · sole blocker %2×").arg(percent, countText(measure->soleBlocker));
}

/// Whether it never holds, or blocks alone more often than any other rule of its group: the first rule to question.
bool standsOut(const Section& rule, const workspace::Measure& measure) {
    const Section terms = rule.parent();
    std::size_t lesser = 0;
    for (std::size_t index = 0; index < terms.count(); ++index) {
        const workspace::Measure* other = rule.document().measure((terms / index).pointer());
        lesser += other == nullptr || other->soleBlocker < measure.soleBlocker ? 1 : 0;
    }
    return measure.evaluations > 0 &&
           (measure.passed == 0 || (lesser > 0 && lesser + 1 == terms.count() && measure.soleBlocker > 0));
}

void addMeasure(const Section& rule) {
    auto* bar = new QProgressBar;
    rule.name(bar, Form::tr("How often it was true"), ":share");
    bar->setRange(0, 1'000);
    bar->setTextVisible(false);
    bar->setFixedWidth(64);
    QLabel* words = makeLabel({}, Tone::Dim, scaledFont(0.92));
    rule.name(words, {}, ":measure");
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    rule.addLine({bar, words});
    rule.form().follow([rule, bar, words, tone = Tone::Dim]() mutable {
        const workspace::Measure* measure = rule.document().measure(rule.pointer());
        if (const int share = measure != nullptr ? qRound(1'000 * measure->shareTrue()) : 0; share != bar->value()) {
            // A progress bar paints at once, and with it all of the window that is waiting to be painted.
            bar->setUpdatesEnabled(false);
            bar->setValue(share);
            bar->setUpdatesEnabled(true);
        }
        words->setText(describeMeasure(measure));
        const Tone now = measure != nullptr && standsOut(rule, *measure) ? Tone::Warning : Tone::Dim;
        if (now != std::exchange(tone, now)) {
            setTone(words, now);
        }
        words->setToolTip(
            measure == nullptr
                ? Form::tr("It is measured by the backtest that follows each valid edit.")
                : Form::tr("True in %1 of %2 evaluations. In %3 it alone kept the condition from holding.")
                      .arg(countText(measure->passed), countText(measure->evaluations),
                           countText(measure->soleBlocker)));
    });
}

void addRule(const Section& rule) {
    TextBox* description = makeTextField(rule / "description", TextKind::Text);
    setRole(description, "caption");
    description->setMargin(1);
    description->setPlaceholderText(Form::tr("Describe this rule"));
    rule.addLine({description, makeItemMenu(rule)});
    rule.add(new Comparison(rule));
    addMeasure(rule);
    rule.addNotes();
}

void addTerms(const Section& group);

void addGroup(const Section& group) {
    group.addLine({makeChoiceField(group / "type"), makeLabel(Form::tr("of these hold"), Tone::Dim), nullptr,
                   makeItemMenu(group)});
    addTerms(group);
}

void addTerms(const Section& group) {
    group.addNotes();
    const Section terms = group / "rules";
    for (const Section& term : terms.items()) {
        const auto kind = [term] { return term.document().find((term / "rules").pointer()) != nullptr ? "group" : ""; };
        if (group.form().dependOn(kind).empty()) {
            addRule(term.inFrame("form"));
        } else {
            addGroup(term.inFrame("group"));
        }
    }
    const auto addInnerGroup = [group, terms] {
        const bool inAny = pickingOf(group / "type").current() == "OR";
        append(terms, Form::tr("Add group"),
               std::string(R"({"type": )") + (inAny ? R"("AND")" : R"("OR")") + R"(, "rules": [)" + newRule + "]}");
    };
    group.addLine(
        {makeLinkButton(terms, ":add", Form::tr("+ Rule"), [terms] { append(terms, Form::tr("Add rule"), newRule); }),
         makeLinkButton(terms, ":addGroup", Form::tr("+ Group"), addInnerGroup), nullptr});
}

} // namespace

QLabel* makeTally(const Section& part, QString (*describe)(const workspace::Measure&)) {
    QLabel* tally = makeLabel({}, Tone::Dim, scaledFont(0.92));
    part.name(tally, {}, ":tally");
    tally->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    tally->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tally->setMinimumWidth(1);
    part.form().follow([part, tally, describe] {
        const workspace::Measure* measure = part.document().measure(part.pointer());
        tally->setText(measure != nullptr ? describe(*measure) : QString());
    });
    return tally;
}

void addCondition(const Section& condition) {
    QLabel* tally = makeTally(condition.parent(), [](const workspace::Measure& measure) {
        return Form::tr("%1 of %2").arg(countText(measure.passed), countText(measure.evaluations));
    });
    tally->setToolTip(
        Form::tr("How often the whole condition held in the backtest, of the times that it was evaluated."));
    condition.addHeading({makeTitle(condition.label()), makeChoiceField(condition / "type"),
                          makeLabel(Form::tr("of these hold"), Tone::Dim), tally});
    addTerms(condition);
}

} // namespace gb::ui
