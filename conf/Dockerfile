# An image for Spark on Kubernetes. Build it in the folder that holds queens.jar:
#   docker build -f conf/Dockerfile -t IMAGE spark-job/target
# Any image of Spark 3.5 or newer with Java 17 or newer will do. Use the version of your spark-submit.
# The plain tags of Spark 3.5 have Java 11, so there give --build-arg SPARK_IMAGE=apache/spark:3.5.5-java17 or the like.
ARG SPARK_IMAGE=apache/spark:4.0.1
FROM ${SPARK_IMAGE}

COPY queens.jar /opt/queens/queens.jar

# Spark's images have no connector for an object store. Copy its jars here, if you store there:
# COPY connector/*.jar /opt/spark/jars/
