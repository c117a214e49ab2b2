#include "ui/design/graph/graph_panel.h"

#include "charts/graph/graph_editor.h"
#include "core/playbook/refactor/tree.h"
#include "ui/design/graph/phase_name_box.h"
#include "ui/design/playbook_document.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QUndoStack>

namespace gb::ui {
namespace {

using charts::GraphEditor;
using charts::GraphItem;
using Kind = charts::Graph::Edge::Kind;

QMenu* makePopup(QWidget* owner) {
    auto* menu = new QMenu(owner);
    menu->setObjectName(QStringLiteral("graphMenu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

} // namespace

GraphPanel::GraphPanel(PlaybookDocument& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      edits_(document),
      editor_(new GraphEditor),
      notice_(new Banner("graphNotice", Tone::Warning, {})),
      hint_(makeLabel({}, Tone::Dim)),
      nameBox_(new PhaseNameBox(editor_, std::bind_front(&GraphEdits::renamePhase, &edits_))) {
    setObjectName(QStringLiteral("graphPanel"));
    editor_->setColors(colors());
    nameBox_->setAccessibleName(tr("Name of the phase"));
    makeActions();
    layOutWidgets();
    followEditor();

    connect(&document, &PlaybookDocument::findingsChanged, this, &GraphPanel::showGraph);
    connect(&document, &PlaybookDocument::measurementsChanged, this, &GraphPanel::showCounts);
    connect(&document, &PlaybookDocument::selectionChanged, this, [this] {
        showSelection();
        if (const std::optional<GraphItem> item = editor_->selected()) {
            editor_->reveal(*item);
        }
    });
    connect(&document, &PlaybookDocument::flushRequested, nameBox_, &PhaseNameBox::finish);
    connect(&document, &PlaybookDocument::wasReset, this, [this] {
        nameBox_->dismiss();
        notice_->hide();
        editor_->fit();
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this](int step) {
        if (step < noticeStep_) {
            notice_->hide();
        }
    });
    showGraph();
}

GraphPanel::~GraphPanel() {
    nameBox_->dismiss(); // Losing the focus must not edit a document that may be gone.
}

void GraphPanel::makeActions() {
    add_ = makeAction(this, {"addPhase", tr("Add phase"), tr("Ctrl+Shift+A")}, [this] { addPhase(std::nullopt); });
    join_ = makeAction(this, {"connectPhase", tr("Connect"), tr("C")}, [this] { showTargets(); });
    rename_ = makeAction(this, {"renamePhase", tr("Rename"), tr("F2")}, [this] { beginRename(); });
    start_ = makeAction(this, {"startPhase", tr("Start here"), tr("S")},
                        [this] { edits_.makeStart(nameOf(editor_->selected().value_or(GraphItem()).index)); });
    earlier_ = makeAction(this, {"tryEarlier", tr("Try earlier"), tr("Ctrl+Up")},
                          [this] { changeTurn(playbook::Turn::Earlier); });
    later_ =
        makeAction(this, {"tryLater", tr("Try later"), tr("Ctrl+Down")}, [this] { changeTurn(playbook::Turn::Later); });
    remove_ = makeAction(this, {"deleteInGraph", tr("Delete"), tr("Del")}, [this] { removeSelected(); });
    mirror_ = makeAction(this, {"mirror", tr("Mirror"), tr("Ctrl+M")}, [this] { mirror(false); });
    mirror_->setToolTip(tr("Draft the short side from the long, or the long from the short (%1)")
                            .arg(mirror_->shortcut().toString(QKeySequence::NativeText)));
    mirrorFrom_ = makeAction(this, {"mirrorFromHere", tr("Mirror from here"), tr("M")}, [this] { mirror(true); });
    tidy_ = makeAction(this, {"tidy", tr("Tidy"), tr("Ctrl+T")}, [this] {
        edits_.forgetPlaces();
        editor_->fit();
    });
    fit_ = makeAction(this, {"fitGraph", tr("Fit"), tr("Ctrl+0")}, [this] { editor_->fit(); });
    for (QAction* action : {join_, rename_, start_, earlier_, later_, remove_, mirrorFrom_}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    }
}

void GraphPanel::layOutWidgets() {
    hint_->setObjectName(QStringLiteral("graphHint"));
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setIndent(8);
    hint_->setWordWrap(true);
    hint_->setFixedHeight(2 * hint_->fontMetrics().height());
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 3, 4, 3);
    bar->setSpacing(4);
    bar->addWidget(makeLabel(tr("Graph"), Tone::Plain, scaledFont(1, QFont::DemiBold)));
    bar->addWidget(hint_, 1);
    for (QAction* action : {add_, join_, remove_, mirror_, tidy_, fit_}) {
        bar->addWidget(makeButton(action, "plain", Qt::ToolButtonTextOnly));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(notice_);
    column->addWidget(editor_, 1);
    setFocusProxy(editor_);
}

void GraphPanel::followEditor() {
    connect(editor_, &GraphEditor::selectionChosen, this, [this] { document_.select(selectedPointer(), this); });
    connect(editor_, &GraphEditor::phasesMoved, this, [this] {
        edits_.savePlaces(places());
        showGraph(); // In case that it was refused.
    });
    connect(editor_, &GraphEditor::edgeDrawn, this,
            [this](std::size_t from, std::size_t to) { edits_.addEdge(nameOf(from), Kind::Transition, nameOf(to)); });
    connect(editor_, &GraphEditor::edgeRetargeted, this, [this](std::size_t edge, std::size_t to) {
        edits_.retargetEdge(graph_.pointerOf(GraphItem::edge(edge)), nameOf(to));
    });
    connect(editor_, &GraphEditor::phaseDoubleClicked, this, &GraphPanel::beginRename);
    connect(editor_, &GraphEditor::spaceDoubleClicked, this, &GraphPanel::addPhase);
    editor_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(editor_, &QWidget::customContextMenuRequested, this, &GraphPanel::showContextMenu);
}

void GraphPanel::fillMenu(QMenu& menu) const {
    QMenu* own = menu.addMenu(tr("Graph"));
    own->addActions({add_, join_, rename_, start_, earlier_, later_, remove_, mirror_, mirrorFrom_, tidy_, fit_});
    const auto offer = [this, own] { own->menuAction()->setVisible(!document_.isRulebook()); };
    connect(&document_, &PlaybookDocument::wasReset, own, offer);
    offer();
}

QString GraphPanel::nameNotEntered() const {
    return nameBox_->nameNotEntered();
}

void GraphPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange) {
        editor_->setColors(colors());
        notice_->restyle();
    }
    QWidget::changeEvent(event);
}

void GraphPanel::showGraph() {
    const bool parses = document_.parses();
    graph_ = PlaybookGraph(document_.tree().root(),
                           parses ? std::span(document_.findings()) : std::span<const document::Finding>());
    editor_->setEmptyText(parses ? tr("No phases yet. Choose Add phase, or double-click here.")
                                 : tr("The graph shows once the source is valid JSON."));
    editor_->setEditable(parses);
    editor_->showGraph(graph_.graph());
    if (const auto& phase = nameBox_->phase();
        phase && (!parses || document_.find(playbook::phasePointer(*phase)) == nullptr)) {
        nameBox_->dismiss();
    }
    showCounts();
    showSelection();
}

void GraphPanel::showCounts() {
    std::vector<std::int64_t> counts;
    for (std::size_t edge = 0; edge < graph_.graph().edges.size(); ++edge) {
        const workspace::Measure* measure = document_.measure(graph_.pointerOf(GraphItem::edge(edge)));
        counts.push_back(measure != nullptr ? measure->taken : charts::GraphMarks::uncounted);
    }
    editor_->setCounts(std::move(counts));
}

void GraphPanel::showSelection() {
    const std::optional<GraphItem> item = graph_.itemAt(document_.selection());
    const bool parses = document_.parses();
    const bool isPhase = parses && item && !item->isEdge;
    const bool hasPhases = !graph_.graph().phases.empty();
    editor_->setSelected(item);
    add_->setEnabled(parses);
    join_->setEnabled(parses && item);
    rename_->setEnabled(isPhase);
    start_->setEnabled(isPhase && item->index != graph_.graph().start);
    const charts::Graph::Edge* transition = parses ? selectedTransition() : nullptr;
    const auto follows = [transition](const charts::Graph::Edge& other) {
        return other.from == transition->from && other.turn > transition->turn;
    };
    earlier_->setEnabled(transition != nullptr && transition->turn > 1);
    later_->setEnabled(transition != nullptr && std::ranges::any_of(graph_.graph().edges, follows));
    remove_->setEnabled(parses && item);
    mirror_->setEnabled(parses && hasPhases);
    mirrorFrom_->setEnabled(transition != nullptr);
    tidy_->setEnabled(parses && playbook::savedPositions(document_.tree().root()) != nullptr);
    fit_->setEnabled(hasPhases);
    setTone(hint_, parses ? Tone::Dim : Tone::Warning);
    hint_->setText(!parses   ? (hasPhases ? tr("As it was when the source last parsed") : QString())
                   : isPhase ? tr("Drag its + to a phase to connect")
                   : item    ? tr("Drag its arrowhead to redirect it")
                             : QString());
}

void GraphPanel::fillTargets(QMenu& menu, Kind kind) {
    const GraphItem item = editor_->selected().value_or(GraphItem());
    // By name, since the indices may change while the menu is open.
    const std::string source = item.isEdge ? graph_.pointerOf(item) : nameOf(item.index);
    for (std::size_t phase = 0; phase < graph_.graph().phases.size(); ++phase) {
        const std::string target = nameOf(phase);
        menu.addAction(captionText(toQt(target)), this, [this, item, source, kind, target] {
            if (item.isEdge) {
                edits_.retargetEdge(source, target);
            } else {
                edits_.addEdge(source, kind, target);
            }
        });
    }
}

void GraphPanel::addOtherExits(QMenu& menu) {
    fillTargets(*menu.addMenu(tr("After a timeout, go to")), Kind::Timeout);
    fillTargets(*menu.addMenu(tr("When the trade closes, go to")), Kind::TradeClosed);
}

void GraphPanel::showTargets() {
    if (const std::optional<GraphItem> item = editor_->selected()) {
        QMenu* menu = makePopup(this);
        menu->addAction(item->isEdge ? tr("Lead to") : tr("Add a transition to"))->setEnabled(false);
        fillTargets(*menu, Kind::Transition);
        if (!item->isEdge) {
            menu->addSeparator();
            addOtherExits(*menu);
        }
        menu->popup(editor_->mapToGlobal(editor_->handleOf(*item)));
        menu->setActiveAction(menu->actions().at(1));
    }
}

void GraphPanel::showContextMenu(QPoint position) {
    QMenu* menu = makePopup(this);
    if (const std::optional<GraphItem> item = editor_->selected(); !item || !document_.parses()) {
        const QPointF place = editor_->view().inverted().map(QPointF(position));
        menu->addAction(tr("Add a phase here"), this, [this, place] { addPhase(place); })
            ->setEnabled(document_.parses());
        menu->addActions({mirror_, tidy_, fit_});
    } else if (item->isEdge) {
        fillTargets(*menu->addMenu(tr("Lead to")), Kind::Transition);
        if (selectedTransition() != nullptr) {
            menu->addActions({earlier_, later_, mirrorFrom_});
        }
        menu->addAction(remove_);
    } else {
        fillTargets(*menu->addMenu(tr("Add a transition to")), Kind::Transition);
        addOtherExits(*menu);
        menu->addSeparator();
        menu->addActions({rename_, start_, remove_});
    }
    menu->popup(editor_->mapToGlobal(position));
}

void GraphPanel::addPhase(std::optional<QPointF> place) {
    document_.flush();
    GraphEdits::Places saved;
    if (place && !graph_.graph().phases.empty()) {
        saved = places();
        saved.emplace_back(edits_.freePhaseName(), *place);
    }
    if (edits_.addPhase(saved)) {
        beginRename();
    }
}

void GraphPanel::beginRename() {
    const std::optional<GraphItem> item = editor_->selected();
    if (!item || item->isEdge) {
        return;
    }
    editor_->reveal(*item);
    nameBox_->open(nameOf(item->index), editor_->view().mapRect(editor_->arrangement().nodes[item->index]).toRect());
}

void GraphPanel::removeSelected() {
    document_.flush();
    if (const std::optional<GraphItem> item = editor_->selected(); item && item->isEdge) {
        edits_.removeEdge(graph_.pointerOf(*item));
    } else if (item) {
        edits_.removePhase(nameOf(item->index));
    }
}

void GraphPanel::changeTurn(playbook::Turn turn) {
    document_.flush();
    edits_.changeTurn(selectedPointer(), turn);
}

void GraphPanel::mirror(bool fromSelected) {
    document_.flush();
    notice_->showSentences(edits_.mirror(fromSelected ? selectedPointer() : std::string()));
    noticeStep_ = document_.undoStack().index();
    editor_->fit();
}

const charts::Graph::Edge* GraphPanel::selectedTransition() const {
    const std::optional<GraphItem> item = editor_->selected();
    const charts::Graph::Edge* edge = item && item->isEdge ? &editor_->graph().edges[item->index] : nullptr;
    return edge != nullptr && edge->kind == Kind::Transition ? edge : nullptr;
}

std::string GraphPanel::selectedPointer() const {
    const std::optional<GraphItem> item = editor_->selected();
    return item ? graph_.pointerOf(*item) : std::string();
}

std::string GraphPanel::nameOf(std::size_t phase) const {
    return graph_.graph().phases[phase].name.toStdString();
}

GraphEdits::Places GraphPanel::places() const {
    GraphEdits::Places named;
    for (const QPointF centre : editor_->centres()) {
        named.emplace_back(nameOf(named.size()), centre);
    }
    return named;
}

} // namespace gb::ui
