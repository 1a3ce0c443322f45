#include "ui/export/export_dialog.h"

#include "core/text/tr.h"
#include "core/text/wording.h"
#include "ui/export/exporter.h"
#include "ui/look/style.h"
#include "ui/timelines/frame.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace pourslide {
namespace {

class Preview : public QWidget {
public:
    explicit Preview(const ExportJob& job) : m_job(job) {
        setAccessibleName(Tr::tr("Preview"));
        setMinimumSize(400, 250);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QSizeF fitted = QSizeF(m_job.size).scaled(size() - QSize(2, 2), Qt::KeepAspectRatio);
        const QRectF box = centredAt(QRectF(rect()).center(), fitted.width(), fitted.height());
        painter.fillRect(box.adjusted(-1, -1, 1, 1), currentTheme().outline);
        painter.setClipRect(box);
        painter.translate(box.topLeft());
        painter.scale(box.width() / m_job.size.width(), box.width() / m_job.size.width());
        const Moment moment =
            m_job.hasRange() ? Moment{std::min(m_job.first, m_job.timeline->length())} : m_job.moment;
        paintFrame({painter, QRectF({}, m_job.size), *m_job.theme, nullptr, m_job.camera}, *m_job.timeline,
                   moment);
    }

private:
    const ExportJob& m_job;
};

QSpinBox* pixelBox(const QString& name, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setRange(smallestExport.width(), largestExport.width());
    box->setValue(value);
    return box;
}

QHBoxLayout* pairOf(QWidget* first, const QString& between, QWidget* second) {
    auto* row = new QHBoxLayout;
    row->addWidget(first, 1);
    row->addWidget(plainLabel(between));
    row->addWidget(second, 1);
    return row;
}

} // namespace

ExportDialog::ExportDialog(QWidget* window, ExportJob& job) : QDialog(window) {
    setWindowTitle(Tr::tr("Export"));
    QComboBox* format = comboBox(Tr::tr("Format"),
                                 {Tr::tr("This frame, as PNG"), Tr::tr("This frame, as SVG"),
                                  Tr::tr("Animation, as GIF"), Tr::tr("Handout, as PDF")},
                                 [](int) {});
    format->setCurrentIndex(static_cast<int>(job.format));
    QLineEdit* first = stepField(Tr::tr("First step"), job.first);
    QLineEdit* last = stepField(Tr::tr("Last step"), job.last);
    QSpinBox* width = pixelBox(Tr::tr("Width"), job.size.width());
    QSpinBox* height = pixelBox(Tr::tr("Height"), job.size.height());
    QComboBox* theme = comboBox(Tr::tr("Theme"), {Tr::tr("Light"), Tr::tr("Dark")}, [](int) {});
    theme->setCurrentIndex(job.theme->isDark ? 1 : 0);
    QLabel* refusal = plainLabel({}, "refusal");
    refusal->setWordWrap(true);
    refusal->setAlignment(Qt::AlignTop);
    refusal->setMinimumWidth(280);
    auto* preview = new Preview(job);
    QDialogButtonBox* buttons = dialogButtons(this);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Export…"));

    auto* form = new QFormLayout;
    form->setSpacing(10);
    form->addRow(Tr::tr("Format"), format);
    form->addRow(Tr::tr("Steps"), pairOf(first, "–", last));
    form->addRow(Tr::tr("Size"), pairOf(width, "×", height));
    form->addRow(Tr::tr("Theme"), theme);
    form->addRow(refusal);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 14);
    grid->setSpacing(16);
    grid->addLayout(form, 0, 0);
    grid->addWidget(preview, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    tabInReadingOrder(this);

    const auto read = [=, &job] {
        job.format = static_cast<ExportFormat>(format->currentIndex());
        job.first = stepIn(*first);
        job.last = stepIn(*last);
        job.size = {width->value(), height->value()};
        job.theme = theme->currentIndex() == 1 ? &Theme::dark() : &Theme::light();
        first->setEnabled(job.hasRange());
        last->setEnabled(job.hasRange());
        const QString cause = refusalOf(job);
        refusal->setText(cause.isEmpty() ? cause : wording::sentence(cause));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(cause.isEmpty());
        preview->update();
    };
    for (QComboBox* box : {format, theme}) {
        connect(box, &QComboBox::currentIndexChanged, this, read);
    }
    for (QLineEdit* field : {first, last}) {
        connect(field, &QLineEdit::textChanged, this, read);
    }
    for (QSpinBox* box : {width, height}) {
        connect(box, &QSpinBox::valueChanged, this, read);
    }
    read();
}

} // namespace pourslide
