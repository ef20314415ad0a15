#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import Foundation
    import SwiftUI

    /// Looks at the screens each time the main run loop has finished its work.
    ///
    /// Neither UIKit nor SwiftUI announces every change: nobody hears of a `dismiss` called by the app's own code, and
    /// a refused presentation never calls its completion. Both hosts therefore go by the state that they find here.
    @MainActor
    package final class RunLoopWatch {
        private struct Waiter {
            let isOver: @MainActor () -> Bool
            let continuation: CheckedContinuation<Void, Never>
        }

        /// Runs on every turn, before anybody who waits is resumed.
        package var onTurn: @MainActor () -> Void = {}
        /// How long to wait for something that the platform may never do.
        package var timeout: Duration = .seconds(2)

        private var waiters: [Waiter] = []
        /// Written once in `init`, and otherwise touched only by `deinit`.
        private nonisolated(unsafe) var observer: CFRunLoopObserver?

        package init() {
            let activities: CFRunLoopActivity = [.beforeWaiting, .exit]
            // The highest order comes after every other observer. Drawing may still come later: see `nextFrames`.
            observer = CFRunLoopObserverCreateWithHandler(nil, activities.rawValue, true, CFIndex.max) {
                [weak self] _, _ in
                MainActor.assumeIsolated { self?.turn() }
            }
            CFRunLoopAddObserver(CFRunLoopGetMain(), observer, CFRunLoopMode.commonModes)
        }

        deinit {
            if let observer { CFRunLoopObserverInvalidate(observer) }
        }

        /// Asks for another turn. The run loop sleeps after a turn, so views that change in one would otherwise not be
        /// drawn until the next event.
        package func wake() {
            CFRunLoopWakeUp(CFRunLoopGetMain())
        }

        /// Returns when what has been changed so far is drawn, so that any transition that it causes has begun.
        ///
        /// A turn is too early: UIKit and SwiftUI apply changes when Core Animation commits, which it does with the
        /// display's next frame. That frame is announced before its commit, so only the one after it proves anything.
        package func nextFrames() async {
            for _ in 0..<2 {
                let frame = FrameSignal()
                await waitOrTimeOut(after: FrameSignal.timeout) { frame.hasFired }
                frame.stop()
            }
        }

        /// Returns with the condition true; at once if it is true already.
        package func wait(until condition: @escaping @MainActor () -> Bool) async {
            while !condition() { await nextTurn(where: condition) }
        }

        /// Returns when the condition is true, or when the limit has run out, which by default is `timeout`.
        package func waitOrTimeOut(after limit: Duration? = nil, until condition: @escaping @MainActor () -> Bool) async
        {
            guard !condition() else { return }
            let deadline = ContinuousClock.now + (limit ?? timeout)
            let alarm = Task {
                try await Task.sleep(until: deadline, clock: .continuous)
                turn()
            }
            await wait { condition() || ContinuousClock.now >= deadline }
            alarm.cancel()
        }

        /// Returns after the next turn at which `isOver` is true.
        package func nextTurn(where isOver: @escaping @MainActor () -> Bool = { true }) async {
            await withCheckedContinuation { continuation in
                waiters.append(Waiter(isOver: isOver, continuation: continuation))
                wake()
            }
        }

        private func turn() {
            onTurn()
            let waiting = waiters
            waiters = []
            for waiter in waiting {
                if waiter.isOver() { waiter.continuation.resume() } else { waiters.append(waiter) }
            }
        }
    }
#endif
