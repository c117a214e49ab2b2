#include "ui/design/inspector/lists.h"

#include "core/document/json.h"
#include "core/playbook/refactor/tree.h"

#include <QMenu>
#include <QPainter>

namespace gb::ui {
namespace {

using document::JsonEdit;
using document::Node;

/// Two lines of text, and the count of the findings on the page that it opens.
class LinkRow : public QAbstractButton {
public:
    LinkRow() {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    void showSummary(const Summary& summary, const QString& badge, Tone tone) {
        summary_ = {summary.title.left(200).simplified(), summary.detail.left(300).simplified()};
        badge_ = badge;
        tone_ = tone;
        setAccessibleName(summary_.title);
        setAccessibleDescription(summary_.detail + u' ' + badge);
        setToolTip(tipText(summary.title + u'\n' + summary.detail));
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {100, 2 * fontMetrics().height() + 14}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colors().accent) : QPen(Qt::NoPen));
        painter.setBrush(charts::blended(colors().raised, colors().dim, underMouse() ? 0.16F : 0));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        themedIcon(QStringLiteral("chevron-right")).paint(&painter, QRect(width() - 19, height() / 2 - 6, 12, 12));

        const QRect upper(10, 6, width() - 34, fontMetrics().height());
        const auto write = [&](const QString& text, const QRect& line, Tone tone, Qt::Alignment side) {
            painter.setPen(colorOf(tone));
            painter.drawText(line, static_cast<int>(side),
                             fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        };
        write(badge_, upper, tone_, Qt::AlignRight);
        write(summary_.title, upper.adjusted(0, 0, -fontMetrics().horizontalAdvance(badge_) - 4, 0), Tone::Plain,
              Qt::AlignLeft);
        write(summary_.detail, upper.translated(0, upper.height() + 2), Tone::Dim, Qt::AlignLeft);
    }

private:
    Summary summary_;
    QString badge_;
    Tone tone_ = Tone::Plain;
};

std::pair<QString, Tone> badgeOf(const Section& item) {
    const std::string pointer = item.pointer();
    int errors = 0;
    int warnings = 0;
    for (const document::Finding& finding : item.document().findings()) {
        (finding.severity == document::Severity::Error ? errors : warnings) +=
            document::isWithin(finding.pointer, pointer) ? 1 : 0;
    }
    if (errors > 0) {
        return {errors == 1 ? Form::tr("1 error") : Form::tr("%1 errors").arg(errors), Tone::Down};
    }
    return {warnings == 0   ? QString()
            : warnings == 1 ? Form::tr("1 warning")
                            : Form::tr("%1 warnings").arg(warnings),
            Tone::Warning};
}

std::size_t indexOf(const Section& item) {
    return static_cast<std::size_t>(item.document().find(item.pointer()) - item.parent().node()->children.data());
}

void duplicate(const Section& item) {
    const Section list = item.parent();
    const std::size_t next = indexOf(item) + 1;
    list.edit(Form::tr("Duplicate"), [&](JsonEdit& json, const std::string& at) {
        const bool named = list.node()->is(Node::Kind::Object);
        const std::string copy = named ? document::childPointer(at, freeName(list, item.label().toStdString()))
                                       : document::childPointer(at, next);
        json.insert(copy, json.sourceOf(item.pointer()), next);
        // No two indicators may share an id, nor two rules a name.
        if (const std::string key = item.firstOf({"id", "name"}); !named && !key.empty()) {
            json.set(document::childPointer(copy, key), document::jsonString(freeName(list, (item / key).text(), key)));
        }
    });
}

QToolButton* withMenu(const Section& value, const char* suffix, const QString& text, const char* role,
                      const char* icon) {
    QToolButton* button = makeMenuButton({.text = text, .icon = icon}, role);
    value.name(button, text, suffix);
    button->menu()->setToolTipsVisible(true);
    return button;
}

QAction* addItem(QMenu* menu, const Section& value, const std::string& suffix, const QString& text,
                 std::function<void()> work) {
    QAction* action = menu->addAction(captionText(text));
    action->setObjectName(toQt(value.pointer() + suffix));
    QObject::connect(action, &QAction::triggered, menu, [value, work = std::move(work)] { value.form().act(work); });
    return action;
}

} // namespace

QToolButton* makeLinkButton(const Section& value, const char* suffix, const QString& text, std::function<void()> work) {
    auto* button = new QToolButton;
    setRole(button, "link");
    button->setText(text);
    value.name(button, text, suffix);
    QObject::connect(button, &QToolButton::clicked, button,
                     [value, work = std::move(work)] { value.form().act(work); });
    return button;
}

QToolButton* makeAddMenu(const Section& list, const QString& text, const std::vector<Option>& kinds,
                         const std::function<void(const std::string&)>& add) {
    QToolButton* button = withMenu(list, ":add", text, "link", nullptr);
    button->setText(text);
    for (const Option& kind : kinds) {
        addItem(button->menu(), list, ":add:" + kind.value, kind.label, [add, value = kind.value] {
            add(value);
        })->setToolTip(tipText(kind.tip));
    }
    return button;
}

void append(const Section& list, const QString& step, const std::string& json, const std::string& key) {
    const std::string added = (key == "-" ? list / list.count() : list / key).pointer();
    list.edit(step, [&](JsonEdit& edit, const std::string& at) {
        if (key != "-" && list.node() == nullptr) {
            edit.set(at, "{}");
        }
        edit.insert(document::childPointer(at, key), json);
    });
    list.form().goTo(added, true);
}

std::string freeName(const Section& list, const std::string& stem, std::string_view member) {
    const auto isTaken = [&](const std::string& name) {
        return list.count() > 0 && std::ranges::any_of(list.node()->children, [&](const Node& item) {
                   return (member.empty() ? item.key : playbook::textOf(item, member)) == name;
               });
    };
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = stem + '_' + std::to_string(number);
    }
    return name;
}

QToolButton* makeItemMenu(const Section& item, std::function<void()> remove) {
    QToolButton* button = withMenu(item, ":menu", Form::tr("Move, duplicate or remove"), "tiny", "dots");
    const Section list = item.parent();
    const auto moveTo = [item, list](const QString& step, std::size_t position) {
        list.edit(step, [&](JsonEdit& json, const std::string&) { json.move(item.pointer(), position); });
    };
    const std::size_t index = indexOf(item);
    QMenu* menu = button->menu();
    addItem(menu, item, ":up", Form::tr("Move up"), [=] {
        moveTo(Form::tr("Move up"), index - 1);
    })->setEnabled(index > 0);
    addItem(menu, item, ":down", Form::tr("Move down"), [=] {
        moveTo(Form::tr("Move down"), index + 1);
    })->setEnabled(index + 1 < list.count());
    addItem(menu, item, ":duplicate", Form::tr("Duplicate"), [item] { duplicate(item); });
    menu->addSeparator();
    addItem(
        menu, item, ":remove", Form::tr("Remove"), remove ? std::move(remove) : [item, list] {
            list.edit(Form::tr("Remove"), [&](JsonEdit& json, const std::string&) { json.remove(item.pointer()); });
        });
    return button;
}

void addLinks(const Section& list, const QString& hint, const std::function<Summary(const Section&)>& summarise,
              const std::function<void(const Section&)>& remove) {
    const std::vector<Section> items = list.items();
    if (items.empty()) {
        list.addHint(hint);
    }
    for (const Section& item : items) {
        auto* row = new LinkRow;
        item.name(row, {}, ":open");
        QObject::connect(row, &LinkRow::clicked, row,
                         [item] { item.form().act([&] { item.form().goTo(item.pointer(), false); }); });
        list.form().follow([row, item, summarise] {
            const auto [badge, tone] = badgeOf(item);
            row->showSummary(summarise(item), badge, tone);
        });
        list.addLine(
            {row, makeItemMenu(item, remove ? std::function<void()>([remove, item] { remove(item); }) : nullptr)});
    }
}

} // namespace gb::ui
