#include "ui/tabs/game/confetti.h"

#include "core/random.h"
#include "ui/scenes/canvas.h"
#include "ui/scenes/easing.h"

#include <QVariantAnimation>
#include <QWidget>

#include <numbers>

namespace pourslide {

namespace {

class Confetti final : public QWidget {
public:
    explicit Confetti(QWidget& scene) : QWidget(&scene) {
        constexpr int milliseconds = 1800;
        setObjectName("confetti");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(scene.rect());
        m_flight.setStartValue(0.0);
        m_flight.setEndValue(1.0);
        m_flight.setDuration(milliseconds);
        connect(&m_flight, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
        connect(&m_flight, &QVariantAnimation::finished, this, &QObject::deleteLater);
        m_flight.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int pieces = 120;
        const double share = m_flight.currentValue().toDouble();
        const double spread = 1 - std::pow(1 - share, 5);
        const double side = std::min(width(), height());
        Random random(Seed{15});
        const auto any = [&] { return random.between(0, 999) / 1000.0; };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(1 - phase(share, 0.65, 1));
        for (int piece = 0; piece < pieces; ++piece) {
            const double angle = any() * 2 * std::numbers::pi;
            const double reach = (0.15 + 0.55 * any()) * side * spread;
            const PainterState state(painter);
            painter.translate(width() / 2.0 + 1.2 * reach * std::cos(angle),
                              height() * 0.38 + 0.7 * reach * std::sin(angle) + side * 0.4 * share * share);
            painter.rotate((any() - 0.5) * 1400 * share);
            painter.fillRect(centredAt({}, side * 0.024, side * 0.012),
                             QColor::fromHslF(static_cast<float>(any()), 0.7F, 0.58F));
        }
    }

private:
    QVariantAnimation m_flight;
};

} // namespace

void throwConfetti(QWidget& scene) {
    (new Confetti(scene))->show();
}

} // namespace pourslide
