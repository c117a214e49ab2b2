#include "ui/runs/settings_form.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/suggestions.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace gb::ui {
namespace {

QLineEdit* makeEdit(const QString& accessibleName, const QString& whenEmpty) {
    auto* edit = new QLineEdit;
    edit->setAccessibleName(accessibleName);
    edit->setPlaceholderText(whenEmpty);
    edit->setFixedWidth(QFontMetrics(scaledFont(1)).horizontalAdvance(QStringLiteral("Europe/London")) + 22);
    return edit;
}

QLabel* makeFlagLabel(const QString& flag) {
    return makeLabel(flag, Tone::Dim, scaledFont(0.85));
}

} // namespace

SettingsForm::SettingsForm(RunChoice& choice) : choice_(choice) {
    setObjectName(QStringLiteral("settingsForm"));
    setRole(this, "form");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    grid_ = new QGridLayout(content);
    grid_->setContentsMargins(12, 0, 10, 10);
    grid_->setVerticalSpacing(6);
    grid_->setColumnStretch(0, 1);

    const std::array titles{tr("Data"), tr("Period"), tr("Costs"), tr("Account"), tr("News, for a rulebook")};
    std::optional<RunField::Group> group;
    for (const RunField& field : runFields()) {
        if (std::exchange(group, field.group) != field.group) {
            addHeading(titles[static_cast<std::size_t>(field.group)]);
            if (field.group == RunField::Group::News) {
                addCalendar();
            }
        }
        if (fileList_ == nullptr) {
            fileList_ = addFileList(dataFlag, tr("Add price files…"), false);
        }
        if (field.read == nullptr) {
            rateFileList_ = addFileList(rateDataFlag, tr("Add rate files…"), true);
        }
        addField(field);
    }
    grid_->setRowStretch(grid_->rowCount(), 1);
    auto* clock = static_cast<QLineEdit*>(editors_.at(QStringLiteral("--tz")));
    suggestZones(clock);
    clock->setToolTip(
        tr("The clock of the file's times: ny+7 (most MetaTrader servers), UTC, +02:00 or Europe/Athens"));
    editors_.at(QStringLiteral("--commission"))->setToolTip(tr("Money for one lot, in and out together"));
    for (const auto* flag : {"--swap-long", "--swap-short"}) {
        editors_.at(QLatin1String(flag))->setToolTip(tr("Money for one lot and one night; a charge is negative"));
    }

    setWidget(content);
    content->setAutoFillBackground(false);
    setMinimumWidth(content->minimumSizeHint().width() + 14);
}

void SettingsForm::addHeading(const QString& title) {
    QLabel* heading = makeLabel(title, Tone::Plain, scaledFont(1, QFont::DemiBold));
    heading->setContentsMargins(0, 9, 0, 0);
    grid_->addWidget(heading, grid_->rowCount(), 0, 1, 2);
}

void SettingsForm::addField(const RunField& field) {
    const QString flag = QLatin1String(field.flag);
    const QString label = RunChoice::tr(field.label);
    const int row = grid_->rowCount();
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    grid_->addLayout(names, row, 0, 1, field.read == nullptr ? 2 : 1);
    if (field.read == nullptr) {
        auto* box = new QCheckBox(label);
        connect(box, &QCheckBox::clicked, this, [this, flag](bool on) {
            set(flag, on ? QStringLiteral("on") : QString());
            emit runRequested();
        });
        names->addWidget(editors_[flag] = box);
    } else {
        QLineEdit* edit = makeEdit(label, RunChoice::tr(field.whenEmpty));
        connect(edit, &QLineEdit::textEdited, this, [this, flag](const QString& typed) { set(flag, typed.trimmed()); });
        connect(edit, &QLineEdit::returnPressed, this, &SettingsForm::runRequested);
        names->addWidget(makeLabel(label));
        grid_->addWidget(editors_[flag] = edit, row, 1);
    }
    editors_[flag]->setObjectName(flag);
    names->addWidget(makeFlagLabel(flag));
}

QWidget* SettingsForm::addFileList(const QString& flag, const QString& invitation, bool rateFiles) {
    auto* list = new QWidget;
    auto* rows = new QVBoxLayout(list);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(4);
    grid_->addWidget(list, grid_->rowCount(), 0, 1, 2);

    QAction* add = makeAction(this, {rateFiles ? "addRateFiles" : "addFiles", invitation},
                              [this, rateFiles] { emit filesRequested(rateFiles); });
    auto* row = new QHBoxLayout;
    row->addWidget(editors_[flag] = makeButton(add, "plain", Qt::ToolButtonTextOnly));
    row->addSpacing(8);
    row->addWidget(makeFlagLabel(flag), 1);
    grid_->addLayout(row, grid_->rowCount(), 0, 1, 2);
    return list;
}

void SettingsForm::addCalendar() {
    QLabel* name = makeLabel({});
    name->setObjectName(QStringLiteral("calendarName"));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* remove = makeAction(this, {"removeCalendar", tr("Remove the calendar"), {}, "close"}, [this] {
        choice_.useCalendar({});
        refresh();
        emit runRequested();
    });
    calendarRow_ = new QWidget;
    auto* chosen = new QHBoxLayout(calendarRow_);
    chosen->setContentsMargins({});
    chosen->addWidget(name, 1);
    chosen->addWidget(makeButton(remove, "tiny"));
    grid_->addWidget(calendarRow_, grid_->rowCount(), 0, 1, 2);
    calendarRow_->hide();

    QAction* choose = makeAction(this, {"chooseCalendar", tr("Open a calendar…")}, [this] { askForCalendar(); });
    auto* row = new QHBoxLayout;
    row->addWidget(editors_[calendarFlag] = makeButton(choose, "plain", Qt::ToolButtonTextOnly));
    row->addSpacing(8);
    row->addWidget(makeFlagLabel(calendarFlag), 1);
    grid_->addLayout(row, grid_->rowCount(), 0, 1, 2);
}

void SettingsForm::askForCalendar() {
    const QString folder = choice_.calendar.isEmpty() ? QString() : QFileInfo(choice_.calendar).path();
    askForFiles(window(), {tr("Open a news calendar"), tr("Calendars (*.csv *.tsv *.txt);;All files (*)"), folder},
                false, [this](const QStringList& paths) {
                    choice_.useCalendar(paths.front());
                    refresh();
                    emit runRequested();
                });
}

void SettingsForm::listFiles(QWidget* list, std::vector<workspace::DataFile>& files) {
    for (QWidget* old : list->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        const QString path = toQt(files[index].path);
        const QString name = QFileInfo(path).fileName();
        auto* item = new QWidget;
        QLabel* label = makeLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, minimumWidth() / 2));
        label->setToolTip(tipText(path));
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QLineEdit* symbol = makeEdit(tr("Symbol of %1").arg(name), tr("symbol"));
        symbol->setObjectName(QStringLiteral("fileSymbol"));
        symbol->setFixedWidth(symbol->minimumWidth() * 2 / 3);
        symbol->setText(toQt(files[index].symbol));
        connect(symbol, &QLineEdit::textEdited, this,
                [&files, index](const QString& typed) { files.at(index).symbol = typed.trimmed().toStdString(); });
        connect(symbol, &QLineEdit::returnPressed, this, &SettingsForm::runRequested);
        QAction* remove = makeAction(item, {"removeFile", tr("Remove this file"), {}, "close"}, [this, &files, index] {
            files.erase(files.begin() + static_cast<std::ptrdiff_t>(index));
            if (&files == &choice_.files && files.empty()) {
                choice_.useData({});
            }
            refresh();
            emit runRequested();
        });
        auto* row = new QHBoxLayout(item);
        row->setContentsMargins(0, 0, 0, 0);
        row->setSpacing(2);
        row->addWidget(label, 1);
        row->addWidget(makeButton(remove, "tiny"));
        row->addWidget(symbol);
        list->layout()->addWidget(item);
    }
    list->setVisible(!files.empty());
}

void SettingsForm::set(const QString& flag, const QString& typed) {
    if (typed.isEmpty()) {
        choice_.settings.erase(flag);
    } else {
        choice_.settings[flag] = typed;
    }
}

void SettingsForm::refresh() {
    listFiles(fileList_, choice_.files);
    listFiles(rateFileList_, choice_.rateFiles);
    auto* calendar = calendarRow_->findChild<QLabel*>();
    calendar->setText(
        fontMetrics().elidedText(QFileInfo(choice_.calendar).fileName(), Qt::ElideMiddle, minimumWidth() * 3 / 4));
    calendar->setToolTip(tipText(choice_.calendar));
    calendarRow_->setVisible(!choice_.calendar.isEmpty());
    for (const auto& [flag, editor] : editors_) {
        const auto typed = choice_.settings.find(flag);
        if (auto* edit = qobject_cast<QLineEdit*>(editor)) {
            edit->setText(typed == choice_.settings.end() ? QString() : typed->second);
            edit->setCursorPosition(0); // Of a long time, the date is what should show.
        } else if (auto* box = qobject_cast<QCheckBox*>(editor)) {
            box->setChecked(typed != choice_.settings.end());
        }
    }
}

QString SettingsForm::markFieldsNamedIn(const QString& text) {
    static const QRegularExpression separators(QStringLiteral(R"([^\w-]+)"));
    QStringList named = text.split(separators);
    named.removeIf([this](const QString& word) { return !editors_.contains(word); });
    for (const auto& [flag, editor] : editors_) {
        setTone(editor, named.contains(flag) ? Tone::Down : Tone::Plain);
    }
    return named.value(0);
}

void SettingsForm::focusField(const QString& flag) {
    if (const auto editor = editors_.find(flag); editor != editors_.end()) {
        editor->second->setFocus();
        // Queued, because a panel that has just been shown does not have its size yet.
        QMetaObject::invokeMethod(
            this, [this, field = editor->second] { ensureWidgetVisible(field); }, Qt::QueuedConnection);
    }
}

} // namespace gb::ui
