// The drop-in scripts on the stubs: PORT TOKEN.
using System;
using System.Reflection;
using IMissYou;
using UnityEngine;

static class Game
{
    static Transform Thing(string name, float x, params Transform[] children)
    {
        var thing = new Transform { name = name, position = new Vector3(x, 0, 0) };
        thing.children.AddRange(children);
        return thing;
    }

    static void Call(object script, string method)
    {
        script.GetType().GetMethod(method, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(script, null);
    }

    static void Main(string[] given)
    {
        Frames.Begin();
        var face = new SkinnedMeshRenderer { sharedMesh = new Mesh { shapes = new[] { "ear", "head.MouthSmileLeft" } } };
        var mira = new LinkedPersona { personaName = "mira", face = face, transform = Thing("Mira", 0) };
        var link = new GameLink
        {
            port = int.Parse(given[0]), token = given[1], player = Thing("Player", 1), personas = new[] { mira },
            world = Thing("World", 0, Thing("Inn", 0, Thing("Hall", 0, Thing("OakBarrel (1)", 2.5f)))),
        };
        link.gameObject.scene.name = "Harbour";
        var lines = 0;
        mira.onSpeech.AddListener(text => Frames.Tell("line " + ++lines, text));
        mira.onWalkTo.AddListener(point => Frames.Tell("walks", point.x));
        Action frame = () => { Time.unscaledTime += 0.05f; Call(link, "Update"); Call(mira, "LateUpdate"); };
        Call(link, "OnEnable");
        Frames.Until(frame, () => lines == 1);
        link.Report("the user drops a coin");
        mira.Hear("What just happened? Go to the barrel.");
        Frames.Until(frame, () => lines == 2);
        Frames.Tell("face", new[] { face.GetBlendShapeWeight(0), face.GetBlendShapeWeight(1) });
        Frames.Tell("reply", mira.LastReply);
        Call(link, "OnDisable");
    }
}
