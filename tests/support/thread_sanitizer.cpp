// The system's Qt and ZeroMQ are built without ThreadSanitizer, which therefore cannot see how they order their
// threads. Linked into a program, this file stands in for the Qt 6.4 functions through which our threads hand work
// over, and states that order. No report on our own data has to be suppressed.

#include <QObject>
#include <QThreadPool>

#include <dlfcn.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's own names.
extern "C" {
void __tsan_acquire(void* address);
void __tsan_release(void* address);
int __clone(int (*function)(void*), void* stack, int flags, void* argument, ...);

/// QProcess starts its child in our memory, where the sanitizer's own `clone` would stop watching the calling thread.
[[gnu::visibility("default")]] int cloneUnwatched(int (*function)(void*), void* stack, int flags, void* argument,
                                                  int* pidfd) __asm__("clone");
int cloneUnwatched(int (*function)(void*), void* stack, int flags, void* argument, int* pidfd) {
    return __clone(function, stack, flags, argument, pidfd, nullptr, nullptr);
}

/// Some tests fork a copy of themselves, to kill it.
[[gnu::visibility("default")]] const char* __tsan_default_options() {
    return "die_after_fork=0";
}

[[gnu::visibility("default")]] const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so.6\n"
           "called_from_lib:libQt6Gui.so.6\n"
           "called_from_lib:libQt6Network.so.6\n"
           "called_from_lib:libQt6Test.so.6\n"
           "called_from_lib:libglib-2.0.so.0\n" // Qt's event loop.
           "called_from_lib:libzmq.so.5\n"
           // Qt ends this call with a jump to its unlock, which then seems to be ours.
           "mutex:gb::store::Connection::~Connection\n"
           "race:tzset_internal\n" // The C library guards it with a lock of its own.
           "race:libzmq.so.5\n";
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)

namespace {

template <typename Function>
Function* inQt(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class OrderedTask final : public QRunnable {
public:
    OrderedTask(QThreadPool& pool, std::function<void()> work)
        : pool_(&pool), inTurn_(pool.maxThreadCount() == 1), work_(std::move(work)) {
        __tsan_release(this);
    }

    void run() override {
        __tsan_acquire(this);
        if (inTurn_) {
            __tsan_acquire(pool_);
        }
        std::exchange(work_, nullptr)();
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    bool inTurn_;
    std::function<void()> work_;
};

class OrderedCall final : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* call) : QSlotObjectBase(&perform), call_(call) { __tsan_release(this); }

private:
    static void perform(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* equal) {
        __tsan_acquire(base);
        auto* self = static_cast<OrderedCall*>(base);
        if (operation == Call) {
            self->call_->call(receiver, arguments);
            __tsan_release(base); // Another thread may hold the last reference to it.
        } else if (operation == Compare) {
            *equal = self->call_->compare(arguments);
        } else if (operation == Destroy) {
            self->call_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* call_;
};

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    start(new OrderedTask(*this, std::move(functionToRun)), priority);
}

bool QThreadPool::waitForDone(int msecs) {
    const bool done = inQt<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    return inQt<decltype(invokeMethodImpl)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, new OrderedCall(slot), type, ret);
}

/// Qt's HTTP thread may be the one that frees a reply's ended connections, under a lock of Qt's own.
QMetaObject::Connection QObject::connectImpl(const QObject* sender, void** signal, const QObject* receiver,
                                             void** slotPtr, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                             const int* types, const QMetaObject* senderMetaObject) {
    static auto* const qts = inQt<decltype(connectImpl)>(
        "_ZN7QObject11connectImplEPKS_PPvS1_S3_PN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPKiPK11QMetaObject");
    const bool isReply = sender != nullptr && sender->inherits("QNetworkReply");
    return qts(sender, signal, receiver, slotPtr, isReply ? new OrderedCall(slot) : slot, type, types,
               senderMetaObject);
}

#endif
