#include "ui/panes/method_gallery.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "core/tables/workspace.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/thumbnails.h"

#include <QDialog>
#include <QGridLayout>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include <stop_token>

namespace ballast {
namespace {

constexpr QSize presetPictureSize(140, 100);

bool hasCategories(const SharedWorkspace& workspace) {
    return workspace &&
           std::ranges::any_of(workspace->selection.data.schema->fields, &Field::isDiscrete);
}

/// Methods that the query names come first, and those that only mention it last.
int searchRank(const MethodPreset& preset, const std::string& query) {
    if (qt(preset.name).compare(qt(query), Qt::CaseInsensitive) == 0 || preset.id == query) {
        return 0;
    }
    return qt(preset.name + ' ' + preset.id).contains(qt(query), Qt::CaseInsensitive) ? 1 : 2;
}

class MethodGallery : public QDialog {
public:
    MethodGallery(Document& document, const LiveResults& live, Index step, QWidget* parent)
        : QDialog(parent), document_(document), workspace_(live.workspace()), step_(step),
          adds_(step == std::ssize(document.panel().recipe.steps)),
          search_(named(new QLineEdit, "search", "Search the methods")),
          families_(named(new QListWidget, "families", "Families")),
          presets_(named(new QListWidget, "presets", "Methods")), about_(plainLabel()),
          compare_(pushButton("compare-family", "Compare this family",
                              "A panel for each of these methods", [this] { compare(); })) {
        setObjectName("gallery");
        setWindowTitle(adds_ ? "Add a step" : "Methods");
        layOut();
        for (const MethodFamily& family : methodFamilies()) {
            if (!adds_ || family.presets[0].isOneStep()) {
                offered_.push_back(&family);
                families_->addItem(qt(family.name));
            }
        }
        const MethodFamily* const first =
            adds_ ? &familyOf({{{{usualCleaner().id}}}}, 0) : &familyOf(document.panel(), step);
        families_->setCurrentRow(
            static_cast<int>(std::ranges::find(offered_, first) - offered_.begin()));
        families_->setFixedWidth(families_->sizeHintForColumn(0) + 24);

        connect(families_, &QListWidget::currentRowChanged, this, [this] {
            search_->clear();
            showPresets();
        });
        connect(families_, &QListWidget::itemClicked, search_, &QLineEdit::clear);
        connect(search_, &QLineEdit::textChanged, this, &MethodGallery::showPresets);
        connect(search_, &QLineEdit::returnPressed, this,
                [this] { choose(search_->text().isEmpty() ? -1 : 0); });
        for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
            connect(presets_, signal, this,
                    [this](const QModelIndex& index) { choose(index.row()); });
        }
        connect(presets_, &QListWidget::entered, this,
                [this](const QModelIndex& index) { describe(index.row()); });
        connect(presets_, &QListWidget::currentRowChanged, this, &MethodGallery::describe);
        connect(&drawing_, &Job::finished, this, &MethodGallery::drawNextThumbnail);
        connect(&document, &Document::replacing, this, &QDialog::reject);
        showPresets();
        search_->setFocus();
    }

private:
    QLayout* makeTopRow() {
        QHBoxLayout* const row = hbox({}, noMargins, 4);
        for (const MethodPreset& preset : methodFamilies().front().presets) {
            if (!adds_ && contains(leadingMethods(), preset.id)) {
                const std::string& brief = findSampler(preset.id).traits.shortName;
                row->addWidget(pushButton(qt(preset.id), qt(brief.empty() ? preset.name : brief),
                                          plainTip(qt(preset.summary)),
                                          [this, &preset] { apply(preset); }));
            }
        }
        row->addWidget(search_, 1);
        return row;
    }

    void layOut() {
        search_->setPlaceholderText("Search, as for “noise”");
        search_->setClearButtonEnabled(true);
        families_->setSpacing(3);
        presets_->setViewMode(QListView::IconMode);
        presets_->setMovement(QListView::Static);
        presets_->setResizeMode(QListView::Adjust);
        presets_->setIconSize(presetPictureSize);
        presets_->setWordWrap(true);
        presets_->setMouseTracking(true);
        presets_->setGridSize(presetPictureSize + QSize(16, 2 * fontMetrics().height() + 10));
        presets_->setMinimumSize(4 * presets_->gridSize().width() + 24,
                                 3 * presets_->gridSize().height() + 8);
        about_->setObjectName("about-method");
        about_->setAlignment(Qt::AlignTop);
        about_->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
        compare_->setHidden(adds_);
        QPushButton* const cancel = pushButton({}, "Cancel", {}, [this] { reject(); });
        const bool sampled = workspace_ && std::ssize(workspace_->working.labels) > thumbnailRows;

        QLabel* const key =
            remarkLabel(QString("Each picture is of %1. New points are green, those that "
                                "are cleaned away purple, and other removed ones pale.")
                            .arg(sampled ? "a sample of your data" : "your data"));
        auto* const grid = new QGridLayout(this);
        grid->addLayout(makeTopRow(), 0, 0, 1, 2);
        grid->addWidget(families_, 1, 0);
        grid->addWidget(presets_, 1, 1);
        grid->addWidget(about_, 2, 0, 1, 2);
        grid->addLayout(hbox({{key, 1}, compare_, cancel}), 3, 0, 1, 2);
    }

    void showPresets() {
        const std::string query = search_->text().trimmed().toStdString();
        shown_.clear();
        presets_->clear();
        QPixmap blank(presetPictureSize);
        blank.fill(screenStyle().background());
        for (const MethodFamily* const family :
             query.empty() ? std::vector{offered_[families_->currentRow()]} : offered_) {
            for (const MethodPreset& preset : family->presets) {
                const bool isNew = !contains(shown_, preset.id, &MethodPreset::id);
                if (isNew && preset.matches(query) && !(adds_ && !findSampler(preset.id).run)) {
                    shown_.push_back(&preset);
                }
            }
        }
        std::ranges::stable_sort(
            shown_, {}, [&](const MethodPreset* preset) { return searchRank(*preset, query); });
        const MethodPreset* const ensemble = loneEnsembleOf(document_.panel());
        for (const MethodPreset* const preset : shown_) {
            auto* const item = new QListWidgetItem(
                thumbnails_.contains(preset->id) ? thumbnails_[preset->id] : plainIcon(blank),
                qt(preset->name), presets_);
            item->setSelected(!adds_ &&
                              preset->id ==
                                  (ensemble ? ensemble->id : document_.panel().stepAt(step_).id));
        }
        compare_->setEnabled(query.empty());
        describe(-1);
        drawNextThumbnail();
    }

    void describe(int place) {
        if (place >= 0 && place < std::ssize(shown_)) {
            const MethodPreset& preset = *shown_[place];
            about_->setText(qt(preset.name + ": " + preset.summary) +
                            (preset.needsCategories && !hasCategories(workspace_)
                                 ? " This data has no categories."
                                 : ""));
        } else if (search_->text().trimmed().isEmpty()) {
            about_->setText(qt(offered_[families_->currentRow()]->summary));
        } else {
            about_->setText(shown_.empty() ? "No method matches." : "Enter chooses the first.");
        }
    }

    void drawNextThumbnail() {
        const auto next = std::ranges::find_if(shown_, [this](const MethodPreset* preset) {
            return !thumbnails_.contains(preset->id);
        });
        if (next == shown_.end() || !workspace_) {
            drawing_.cancel();
            return;
        }
        Panel panel = document_.panel();
        panel.switchTo({Part::Classifier}, defaultFor(Part::Classifier).id);
        applyPreset(**next, step_, panel);
        // Later steps would blur what this one does.
        if ((*next)->isOneStep()) {
            panel.recipe.steps.resize(step_ + 1);
        }
        drawing_.start([this, preset = *next, recipe = panel.recipe, workspace = workspace_,
                        seed = document_.scene().seed,
                        style = screenStyle()](const Progress& progress) {
            QImage picture;
            try {
                picture = drawThumbnail(*workspace, recipe, seed, style, presetPictureSize,
                                        ThumbnailOf::AllPoints, progress.stop);
            } catch (const std::bad_alloc&) {
                // It stays blank, so that the others still get their turn.
            }
            return [this, preset, picture] {
                const QIcon icon = thumbnails_[preset->id] = plainIcon(QPixmap::fromImage(picture));
                presets_->item(static_cast<int>(std::ranges::find(shown_, preset) - shown_.begin()))
                    ->setIcon(icon);
            };
        });
    }

    void choose(int place) {
        // One click may be both a click and an activation.
        if (place < 0 || place >= std::ssize(shown_) || !isVisible()) {
            return;
        }
        apply(*shown_[place]);
    }

    void apply(const MethodPreset& preset) {
        accept();
        document_.editPanel([&](Panel& panel) { applyPreset(preset, step_, panel); });
        document_.setActiveStep(preset.isOneStep() ? step_ : 0);
    }

    void compare() {
        accept();
        compareFamily(*offered_[families_->currentRow()], document_, workspace_);
    }

    Document& document_;
    SharedWorkspace workspace_;
    Index step_;
    bool adds_;
    std::vector<const MethodFamily*> offered_;
    std::vector<const MethodPreset*> shown_;
    std::map<std::string, QIcon> thumbnails_;
    QLineEdit* search_;
    QListWidget* families_;
    QListWidget* presets_;
    QLabel* about_;
    QPushButton* compare_;
    Job drawing_;
};

} // namespace

void openMethodGallery(Document& document, const LiveResults& live, Index step, QWidget* parent) {
    openOnce(new MethodGallery(document, live, step, parent));
}

void compareFamily(const MethodFamily& family, Document& document,
                   const SharedWorkspace& workspace) {
    document.stopPlaying();
    const std::vector<Panel> panels = panelsOf(family, document.panel(), hasCategories(workspace));
    const auto own = std::ranges::find(panels, document.panel().recipe, &Panel::recipe);
    document.edit([&](Scene& scene) { scene.panels = panels; });
    // So that the sliders, and this command, stay with the method that was on show.
    document.setActivePanel(own == panels.end() ? 1 : own - panels.begin());
}

} // namespace ballast
