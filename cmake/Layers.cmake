# The source folders of each library. A folder may include only those listed before it, and the
# test `layers` checks that. The folders within one pair of quotes are compiled as one unit.

# The mathematics. It needs no Qt.
set(algorithms_units
    "core/platform core/base core/numeric core/data core/transport"
    "core/metric core/classify core/classify/trees core/classify/ensembles"
    "core/samplers core/samplers/basic core/samplers/smote core/samplers/otos
     core/samplers/generative core/samplers/cleaning core/samplers/undersampling core/catalogue
     core/pipeline")
# From a file to results. It needs QtCore.
set(core_units
    "core/io core/tables core/readers core/leaks core/workspace"
    "core/evaluate core/compare core/sweep core/rows core/scene core/assess core/explain
     core/report")
# Scene files, options and lessons.
set(project_units "core/project core/options core/lessons")
# From results to pictures.
set(figure_units
    "ui/figure/model ui/figure/compose ui/figure/canvas ui/figure/paint ui/figure/chart"
    "ui/charts ui/figure/page ui/figure/export")
# The window.
set(ui_units
    "ui/state ui/controls ui/plot ui/exporting"
    "ui/tabs ui/panes ui/dialogs ui/lessons ui/window")
set(app_units "app")
