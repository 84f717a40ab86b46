// Just enough of Unity's API for the drop-in scripts to compile and run.
using System;
using System.Collections;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Object { public string name = ""; }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public struct Scene { public string name; }
    public class GameObject : Object { public bool activeInHierarchy = true; public Scene scene; }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public class Component : Object
    {
        public GameObject gameObject = new GameObject();
        public Transform transform;
        public T GetComponent<T>() { return default(T); }
    }

    public class MonoBehaviour : Component { }

    public class Transform : Component, IEnumerable
    {
        public Vector3 position;
        public readonly List<Transform> children = new List<Transform>();
        public IEnumerator GetEnumerator() { return children.GetEnumerator(); }
    }

    public class Mesh : Object
    {
        public string[] shapes;
        public int blendShapeCount { get { return shapes.Length; } }
        public string GetBlendShapeName(int index) { return shapes[index]; }
    }

    public class SkinnedMeshRenderer : Component
    {
        public Mesh sharedMesh;
        readonly float[] weights = new float[8];
        public float GetBlendShapeWeight(int index) { return weights[index]; }
        public void SetBlendShapeWeight(int index, float weight) { weights[index] = weight; }
    }

    public static class Time { public static float unscaledTime, deltaTime = 1; }

    public static class Mathf
    {
        public static float Max(float a, float b) { return Math.Max(a, b); }
        public static float MoveTowards(float from, float to, float step)
        {
            return Math.Abs(to - from) <= step ? to : from + Math.Sign(to - from) * step;
        }
    }

    public static class Debug
    {
        public static void LogWarning(object message, Object context) { Console.Error.WriteLine(message); }
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent
    {
        Action listeners = () => { };
        public void AddListener(Action listener) { listeners += listener; }
        public void Invoke() { listeners(); }
    }

    public class UnityEvent<T>
    {
        Action<T> listeners = value => { };
        public void AddListener(Action<T> listener) { listeners += listener; }
        public void Invoke(T value) { listeners(value); }
    }
}
