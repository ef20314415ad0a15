#if SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import Testing
    import UIKit

    /// What docs/getting-started.md says of its app, beyond the tests that it shows.
    @MainActor @Suite(.timeLimit(.minutes(15))) struct GettingStartedTests {
        @Test(
            "The guide's app shows an order after the sign-in sheet, for a tap or a universal link",
            arguments: [false, true])
        func orderAfterSignIn(byLink: Bool) async throws {
            let (window, root) = (UIWindow(), UIHostingController(rootView: GettingStarted.ContentView()))
            window.rootViewController = root
            window.makeKeyAndVisible()
            await until { root.frame.texts.contains("Latest order") }
            if byLink {
                let activity = NSUserActivity(activityType: NSUserActivityTypeBrowsingWeb)
                activity.webpageURL = URL(string: "https://shop.example/orders/42")
                let deliver = try #require(root.frame.continueActivity[NSUserActivityTypeBrowsingWeb])
                deliver(activity)
            } else {
                try #require(root.tap("Latest order"))
            }
            await until { window.frontFrame?.texts.contains("Sign in") == true && !window.isInTransition }
            #expect(!root.frame.texts.contains("Order 42"))
            let sheet = try #require(root.presentedViewController as? RenderingController)
            try #require(sheet.tap("Sign in"))
            await until { root.frame.texts.contains("Order 42") }
            #expect(root.presentedViewController == nil && window.complaints == [])
        }

        @Test("The guide's scene delegate takes a link at launch, and later ones of both kinds under its policy")
        func sceneDelegate() async throws {
            let delegate = GettingStarted.SceneDelegate()
            let options = UIScene.ConnectionOptions()
            options.urlContexts = [UIOpenURLContext(url: try #require(URL(string: "shop://orders/42")))]
            delegate.scene(UIWindowScene(), willConnectTo: UISceneSession(), options: options)
            let navigator = try #require(delegate.navigator)
            await until { !navigator.tree.layers.isEmpty }
            await navigator.idle()
            #expect(navigator.tree.description == "[/home] | [/sign-in]")
            let sheet = try #require(delegate.window?.frontControllers.last as? RenderingController)
            try #require(sheet.tap("Sign in"))
            await navigator.idle()
            #expect(navigator.tree.description == "[/home > /orders/42]")

            // The policy dismisses this sheet.
            try await navigator.open(GettingStarted.SignIn())
            let link = UIOpenURLContext(url: try #require(URL(string: "shop://orders/7")))
            delegate.scene(UIWindowScene(), openURLContexts: [link])
            await navigator.idle()
            let activity = NSUserActivity(activityType: NSUserActivityTypeBrowsingWeb)
            activity.webpageURL = URL(string: "https://shop.example/orders/8")
            delegate.scene(UIWindowScene(), continue: activity)
            await navigator.idle()
            #expect(navigator.tree.description == "[/home > /orders/42 > /orders/7 > /orders/8]")
            #expect(delegate.window?.complaints == [])
        }

        @Test("Links reach only the orders of the guide's own site")
        func exposure() throws {
            let router = try GettingStarted.AppRouter.make(session: GettingStarted.Session())
            #expect(router.canOpen("https://shop.example/orders/42", source: .link))
            for path in [
                "shop.example/home", "shop.example/sign-in", "shop.example/orders/help", "other.example/orders/42",
            ] {
                #expect(!router.canOpen("https://" + path, source: .link), "\(path)")
            }
            let patterns = router.routeFile(reachableFrom: .link).split(separator: "\n").filter { !$0.hasPrefix("#") }
            #expect(patterns == ["/orders/{id:int}"])
        }
    }
#endif
