#include "core/text/files.h"

#include "core/text/failure.h"
#include "core/text/tr.h"

#include <QFileInfo>
#include <QSaveFile>

namespace pourslide {
namespace {

/// QSaveFile alone would commit a file after a write that the disk took only in part, and forgets the cause
/// of a failure at the next write.
class WatchedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Why the first write failed; empty if none has.
    [[nodiscard]] const QString& fault() const { return m_fault; }

protected:
    qint64 writeData(const char* bytes, qint64 size) override {
        for (qint64 done = 0; done < size && m_fault.isEmpty();) {
            const qint64 written = QSaveFile::writeData(bytes + done, size - done);
            m_fault = written > 0 ? QString() : errorString();
            done += written;
        }
        return m_fault.isEmpty() ? size : -1;
    }

private:
    QString m_fault;
};

} // namespace

QString displayName(const QString& path) {
    return path == standardInput ? "<stdin>" : path;
}

QByteArray readBytes(const QString& path, Progress& progress) {
    const QString name = displayName(path);
    QFile file(path);
    if (path != standardInput && QFileInfo(path).isDir()) {
        throw Failure(name, Tr::tr("this is a folder; choose a file inside it"));
    }
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == standardInput ? file.open(0, mode) : file.open(mode))) {
        throw Failure(name, file.exists() ? Tr::tr("cannot read the file: %1").arg(file.errorString())
                                          : Tr::tr("there is no such file; check the name and the folder"));
    }
    const auto refuseIfTooLarge = [&](qint64 size) {
        if (size > maxFileSize) {
            throw Failure(name, Tr::tr("the file is larger than the limit of 256 MiB; split it"));
        }
    };
    const qint64 expected = file.isSequential() ? 0 : file.size();
    refuseIfTooLarge(expected);

    constexpr qint64 chunk = 1 << 20;
    QByteArray bytes;
    bytes.reserve(expected + chunk);
    while (true) {
        const qsizetype size = bytes.size();
        if (size + chunk > bytes.capacity()) {
            bytes.reserve(std::min(2 * size, maxFileSize) + chunk);
        }
        bytes.resize(size + chunk);
        const qint64 got = file.read(bytes.data() + size, chunk);
        if (got < 0) {
            throw Failure(name, Tr::tr("cannot read the file: %1").arg(file.errorString()));
        }
        bytes.truncate(size + got);
        refuseIfTooLarge(bytes.size());
        if (got == 0) {
            return bytes;
        }
        progress.report<qint64>(bytes.size(), expected);
    }
}

Source decodeSource(const QString& name, QByteArray bytes) {
    std::optional<DecodedText> text = decode(std::move(bytes));
    if (!text) {
        throw Failure(name + ":1:1", Tr::tr("this is a binary file, not text; save the data as plain text"));
    }
    return {name, std::move(*text)};
}

Source readSource(const QString& path, Progress& progress) {
    return decodeSource(displayName(path), readBytes(path, progress));
}

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    WatchedSaveFile file(path);
    const auto failure = [&] {
        return Failure(path, Tr::tr("cannot write the file: %1")
                                 .arg(file.fault().isEmpty() ? file.errorString() : file.fault()));
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw failure();
    }
    write(file);
    if (!file.fault().isEmpty() || !file.commit()) {
        throw failure();
    }
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    writeAtomically(path, [&](QIODevice& file) { file.write(bytes); });
}

} // namespace pourslide
