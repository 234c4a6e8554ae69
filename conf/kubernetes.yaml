# The account under which a driver starts and removes its executors:
#   kubectl apply -f conf/kubernetes.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: queens
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: queens
  namespace: queens
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: queens-driver
  namespace: queens
rules:
  - apiGroups: [""]
    resources: [pods, services, configmaps, persistentvolumeclaims]
    verbs: [create, get, list, watch, patch, update, delete, deletecollection]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: queens-driver
  namespace: queens
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: queens-driver
subjects:
  - kind: ServiceAccount
    name: queens
    namespace: queens
