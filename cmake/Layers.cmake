# The source folders of each library. A folder may include only those listed before it, and the
# test `layers` checks that. In core/, a folder's subfolders are part of it. The folders within one
# pair of quotes are compiled as one unit.

# The mathematics. It needs no Qt.
set(algorithms_units
    "core/base core/numeric core/data core/features core/transport"
    "core/metric core/classify"
    "core/samplers core/pipeline")
# From a file to results. It needs QtCore.
set(core_units "core/io core/tables" "core/evaluate core/scene core/results core/report")
# The command line's options.
set(options_units "core/options")
# From results to pictures.
set(figure_units
    "ui/figure/model ui/figure/compose ui/figure/canvas ui/figure/paint ui/figure/chart"
    "ui/charts ui/figure/page ui/figure/export"
    "ui/figure/web")
# The window.
set(ui_units
    "ui/jobs ui/state ui/look ui/controls ui/plot ui/exporting"
    "ui/tabs ui/panes ui/dialogs ui/lessons ui/window")
set(app_units "app")
