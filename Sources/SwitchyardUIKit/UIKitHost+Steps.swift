#if os(iOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import SwitchyardHosting
    import UIKit

    // The five steps. Each has been checked against the tree, so its indices are good.
    extension UIKitHost {
        func carryOut(_ step: HostStep, with controllers: Controllers, in window: UIWindow) async throws {
            let layers = hierarchy.layers
            register(controllers, for: step)
            switch step.change {
            case .setRoot(let layer):
                if let container, container.fill(with: layer, from: controllers) {
                    setRoot(container.controller, of: window, animated: step.isAnimated)
                    container.select(layer.selection)
                } else {
                    setRoot(makeLayer(layer, from: controllers), of: window, animated: step.isAnimated)
                }
                await finishTransition()
            case .select(let stack, let layer):
                if let container, layers[layer].controller === container.controller {
                    container.select(stack)
                } else {
                    (layers[layer].controller as? UITabBarController)?.selectedIndex = stack
                }
                await finishTransition()
            case .setStack(let entries, let layer, let stack):
                let old = layers[layer].stacks[stack].screens
                let new = entries.compactMap { controllers[$0.id] }
                guard let navigation = layers[layer].stacks[stack].navigation else { return }
                // If only a URL has changed, UIKit has nothing to do. An empty navigation controller is a screen.
                guard new != old, new != [navigation] else { return }
                let transition = namedTransition(of: step, from: old.last, to: new.last)
                if let top = new.last, !old.contains(top) { registry[top]?.transition = transition }
                delegates.stack(navigation, host: self).prepare(for: transition)
                leaving = Set(old).subtracting(new)
                defer { leaving = [] }
                change(navigation, to: new, animated: step.isAnimated && navigation.isInWindow && !old.isEmpty)
                await finishTransition()
                guard navigation.screenControllers != old else { throw HostError("UIKit did not \(step.change)") }
            case .present(let layer):
                let destination = layer.selectedStack?.screens.last.flatMap { controllers[$0.id] }
                let transition = namedTransition(of: step, from: layers.last?.top, to: destination)
                try await present(makeLayer(layer, from: controllers), for: step, transition, in: window)
            case .dismiss(let index):
                let transition = namedTransition(of: step, from: layers.last?.top, to: layers[index - 1].top)
                if let transition, let top = layers.last?.controller, !top.countsAsAlert {
                    delegates.modal(top, host: self).prepareToDismiss(with: transition)
                }
                // The presenter is asked, since a controller that presents something itself would dismiss only that.
                let lowest = layers[index].controller
                lowest.presentingViewController?.dismiss(animated: step.isAnimated, completion: nil)
                try await finishTransition(or: "UIKit did not dismiss \(type(of: lowest))") {
                    lowest.presentingViewController == nil
                }
            }
        }

        /// The transition that a step names, as it is for these two screens.
        private func namedTransition(
            of step: HostStep, from source: UIViewController?, to destination: UIViewController?
        ) -> ScreenTransition? {
            guard let named = step.transition.flatMap({ transitions[$0] }), let source, let destination else {
                return nil
            }
            let entry = registry[destination]?.entry
            return named.resolved(
                in: ScreenTransition.Context(
                    source: source, destination: destination, route: entry?.route, url: entry?.url))
        }

        private func setRoot(_ controller: UIViewController, of window: UIWindow, animated: Bool) {
            let fades = animated && window.rootViewController.map { !($0 is BlankRoot) } == true
            if window.rootViewController !== controller { window.rootViewController = controller }
            if window.isHidden { window.makeKeyAndVisible() }
            if fades {
                UIView.transition(
                    with: window, duration: 0.25, options: .transitionCrossDissolve, animations: nil, completion: nil)
            }
        }

        /// A plain push or pop goes through the method for it, which an app's subclass may override.
        private func change(_ navigation: UINavigationController, to new: [UIViewController], animated: Bool) {
            let old = navigation.screenControllers
            if let top = new.last, Array(new.dropLast()) == old {
                navigation.pushViewController(top, animated: animated)
            } else if let top = new.last, old.starts(with: new) {
                _ = navigation.popToViewController(top, animated: animated)
            } else {
                navigation.setViewControllers(new, animated: animated)
            }
        }

        private func present(
            _ controller: UIViewController, for step: HostStep, _ transition: ScreenTransition?, in window: UIWindow
        ) async throws {
            @MainActor func presenter() -> UIViewController? {
                window.rootViewController?.frontPresenter
            }
            // A root that has only just been set is not in the window yet, and cannot present.
            await watch.waitOrTimeOut { presenter()?.isInWindow ?? true }
            await watch.wait { !self.hasTransition }
            if !(controller is UIAlertController) {
                delegates.modal(controller, host: self).prepareToPresent(in: step.style, with: transition)
            }
            if let presenter = presenter() { controller.applyPlacement(of: step.style, over: presenter, in: window) }
            var hasCompleted = false
            presenter()?.present(controller, animated: step.isAnimated) { hasCompleted = true }
            try await finishTransition(or: "UIKit did not present \(type(of: controller))") {
                hasCompleted || controller.presentingViewController != nil
            }
        }
    }
#endif
