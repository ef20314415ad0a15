#if os(iOS) || SWITCHYARD_STAND_INS
    import UIKit

    /// An object of UIKit's that has a `delegate` property.
    @MainActor
    package protocol Delegating: AnyObject {
        associatedtype Delegate
        var delegate: Delegate? { get set }
    }

    extension UIGestureRecognizer: Delegating {}
    extension UINavigationController: Delegating {}
    extension UIPresentationController: Delegating {}
    extension UITabBarController: Delegating {}

    /// An object that passes every message that it does not implement itself on to another.
    @MainActor
    package class Forwarder: NSObject {
        /// UIKit sends delegate messages on the main thread only, but `NSObject` does not say so.
        fileprivate nonisolated(unsafe) weak var target: (any NSObjectProtocol)?
        fileprivate var hadTarget: Bool = false

        package nonisolated override func responds(to aSelector: Selector!) -> Bool {
            super.responds(to: aSelector) || target?.responds(to: aSelector) == true
        }

        package nonisolated override func forwardingTarget(for aSelector: Selector!) -> Any? {
            target
        }
    }

    /// A delegate that stands in front of another.
    @MainActor
    package protocol DelegateProxy: Forwarder {
        associatedtype Holder: Delegating
        /// The delegate behind it, held weakly. It is not cast from `target`, since an Objective-C delegate need not
        /// declare its protocol.
        var original: Holder.Delegate? { get set }
    }

    /// Keeps a proxy in one `delegate` property, in front of whichever delegate the app sets there.
    ///
    /// Apps often save the delegate that they replace, to call it or to put it back. So each of the app's delegates
    /// gets a proxy of its own, and a saved proxy goes on leading to the delegate that was behind it.
    @MainActor
    package final class DelegateSlot<Proxy: DelegateProxy> {
        package private(set) weak var holder: Proxy.Holder?
        private let makeProxy: @MainActor () -> Proxy
        private var proxies: [Proxy] = []

        package init(_ makeProxy: @escaping @MainActor () -> Proxy) {
            self.makeProxy = makeProxy
        }

        /// Puts a proxy in front of the holder's delegate, unless that is a proxy already.
        package func install(on holder: Proxy.Holder?) {
            self.holder = holder
            guard let holder else { return }
            // UIKit may note what a delegate responds to when it is set. So a proxy whose target has gone is set again.
            if let installed, !installed.hadTarget || installed.target != nil { return }
            let proxy = installed ?? addProxy(for: holder.delegate)
            proxy.hadTarget = proxy.target != nil
            holder.delegate = nil
            holder.delegate = proxy as? Proxy.Holder.Delegate
        }

        package func remove() {
            if let installed { holder?.delegate = installed.original }
        }

        private var installed: Proxy? {
            proxies.first { $0 === holder?.delegate.map { $0 as AnyObject } }
        }

        private func addProxy(for delegate: Proxy.Holder.Delegate?) -> Proxy {
            let new = makeProxy()
            new.original = delegate
            new.target = delegate.flatMap { $0 as? any NSObjectProtocol }
            // A delegate that is set again may have saved its own proxy, and the two would call each other for ever.
            for old in proxies where old.target === new.target {
                old.original = nil
                old.target = nil
            }
            proxies = proxies.filter { $0.target != nil } + [new]
            return new
        }
    }
#endif
